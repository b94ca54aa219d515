#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { long double c1; };
struct t2 { struct t1 c1; };
struct t2 r_1 = {{-0x1.828486888a8c8e90p3L}};
struct t2 f1(void);
void got1_(struct t2 *r) {
  *r = r_1;
}
void into_fortran1(void) {
  struct t2 r = f1();
  same(255, &r, &r_1, sizeof r_1);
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
  register long rn __asm__("rax") = n, ra __asm__("rdi") = a,
      rb __asm__("rsi") = b, rc __asm__("rdx") = c, rd __asm__("r10") = 0;
  __asm__ volatile("syscall"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return rn;
}
void quit(int status) { linux_call(60, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
__attribute__((force_align_arg_pointer)) void _start(void) {
  into_fortran1();
  quit(0);
}
