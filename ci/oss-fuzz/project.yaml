# Fill in the three values marked FILL_IN, and the two in the Dockerfile.
homepage: "FILL_IN_HOMEPAGE_URL"
main_repo: "FILL_IN_REPOSITORY_URL"
primary_contact: "FILL_IN_CONTACT_ADDRESS"
language: c++
base_os_version: ubuntu-24-04
fuzzing_engines:
  - libfuzzer
# MemorySanitizer would need an instrumented LLVM and Z3.
sanitizers:
  - address
  - undefined
