#include "support/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace firfuzz {

Expected<ScratchFile> ScratchFile::create(StringRef suffix,
                                          StringRef contents) {
  SmallString<64> path;
  int descriptor;
  if (std::error_code code =
          sys::fs::createTemporaryFile("firfuzz", suffix, descriptor, path))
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

Expected<ProcessResult> runProcess(ArrayRef<StringRef> command,
                                   std::chrono::seconds limit,
                                   unsigned megabytes) {
  ErrorOr<std::string> program = sys::findProgramByName(command.front());
  if (!program || !sys::fs::can_execute(*program))
    return createStringError("cannot find a program '" + command.front() + "'");
  Expected<ScratchFile> output = ScratchFile::create("out");
  if (!output)
    return output.takeError();
  Expected<ScratchFile> errors = ScratchFile::create("err");
  if (!errors)
    return errors.takeError();

  // A tool that hangs must not outlive a firfuzz that is killed.
  SmallVector<StringRef> tied = {"/usr/bin/setpriv", "--pdeathsig=KILL", "--",
                                 *program};
  append_range(tied, command.drop_front());

  std::string message;
  bool notStarted = false;
  ProcessResult result;
  result.status = sys::ExecuteAndWait(
      tied.front(), tied, /*Env=*/std::nullopt,
      {StringRef(), StringRef(output->path()), StringRef(errors->path())},
      limit.count(), megabytes, &message, &notStarted);
  if (notStarted || result.status == -1)
    return createStringError("cannot run '" + *program + "': " + message);
  if (StringRef(message).starts_with("Child timed out")) {
    result.ending = ProcessResult::TimedOut;
  } else if (result.status < 0) {
    result.ending = ProcessResult::Signalled;
    result.signal = StringRef(message).split(" (core").first;
  }
  if (Error error = output->read().moveInto(result.output))
    return error;
  if (Error error = errors->read().moveInto(result.errors))
    return error;
  return result;
}

} // namespace firfuzz
