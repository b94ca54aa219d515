#include "support/Scratch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;

namespace firfuzz {

namespace {

/// A process cannot clean up after SIGKILL. So a shell in a session of its own
/// reads from it, and does that when there is nothing more to read.
constexpr char janitorScript[] =
    R"(while read -r line; do group=$line; done
       [ "${group:-0}" = 0 ] || kill -9 "-$group"
       rm -rf "$0")";

struct Janitor {
  ~Janitor() {
    if (owner == getpid())
      (void)sys::fs::remove_directories(folder);
  }

  std::error_code start();

  pid_t owner = 0;
  std::string folder;
  int socket = -1;
} janitor;

} // namespace

std::error_code Janitor::start() {
  SmallString<64> path;
  if (std::error_code code = sys::fs::createUniqueDirectory(
          sys::fs::exists(folder) ? folder + "/firfuzz" : "firfuzz", path))
    return code;
  sys::fs::make_absolute(path);
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return errnoAsErrorCode();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  for (int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY,
                                     0);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const char *words[] = {"sh", "-c", janitorScript, path.c_str(), nullptr};
  int error = posix_spawn(nullptr, "/bin/sh", &actions, &attributes,
                          const_cast<char **>(words), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (error)
    return {error, std::generic_category()};
  // The socket of the process that forked this one stays open, so that its
  // folder outlasts this one's.
  owner = getpid();
  folder = path.str();
  socket = ends[1];
  return {};
}

Expected<std::string> scratchFolder() {
  if (janitor.owner != getpid())
    if (std::error_code code = janitor.start())
      return createStringError("cannot create a temporary folder: " +
                               code.message());
  return janitor.folder;
}

void killOnExit(int group) {
  std::string line = std::to_string(group) + "\n";
  send(janitor.socket, line.data(), line.size(), MSG_NOSIGNAL);
}

Expected<std::string> createScratchFolder() {
  Expected<std::string> parent = scratchFolder();
  if (!parent)
    return parent;
  SmallString<64> path;
  if (std::error_code code =
          sys::fs::createUniqueDirectory(*parent + "/work", path))
    return createStringError("cannot create a temporary folder: " +
                             code.message());
  return std::string(path);
}

Expected<ScratchFile> ScratchFile::create(StringRef suffix,
                                          StringRef contents) {
  Expected<std::string> folder = scratchFolder();
  if (!folder)
    return folder.takeError();
  SmallString<64> path;
  int descriptor;
  if (std::error_code code = sys::fs::createUniqueFile(
          *folder + "/%%%%%%%%." + suffix, descriptor, path))
    return createStringError("cannot create a temporary file: " +
                             code.message());
  ScratchFile file{std::string(path)};
  raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
  stream << contents;
  stream.close();
  std::error_code code = stream.error();
  stream.clear_error();
  if (code)
    return createFileError(path, code);
  return file;
}

ScratchFile::~ScratchFile() {
  if (!name.empty())
    sys::fs::remove(name);
}

Expected<std::string> ScratchFile::read() const {
  auto buffer = MemoryBuffer::getFile(name);
  if (!buffer)
    return createFileError(name, buffer.getError());
  return (*buffer)->getBuffer().str();
}

} // namespace firfuzz
