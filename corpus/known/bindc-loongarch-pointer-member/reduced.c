#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { void * c1; double c2; };
struct t1 a1_1 = {(void *)(long)0x828486888a8c8e90, -0x1.929496989a9c5p3};
void f1(struct t1 a1);
void got1_(struct t1 *a1) {
  same(1, &*a1, &a1_1, sizeof a1_1);
}
void into_fortran1(void) {
  f1(a1_1);
}

/* The rest stands in for a C library. */
void same(int status, void *got, void *sent, int size) {
  for (int i = 0; i < size; ++i) /* A zero is padding. */
    if (((char *)sent)[i] && ((char *)sent)[i] != ((char *)got)[i])
      quit(status);
}
void same_integer(int status, long long got, long long sent) {
  if (got != sent)
    quit(status);
}
__attribute__((noinline))
long linux_call(long n, long a, long b, long c) {
  register long rn __asm__("$a7") = n, ra __asm__("$a0") = a,
      rb __asm__("$a1") = b, rc __asm__("$a2") = c, rd __asm__("$a3") = 0;
  __asm__ volatile("syscall 0"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return ra;
}
void quit(int status) { linux_call(93, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
void _start(void) {
  into_fortran1();
  quit(0);
}
