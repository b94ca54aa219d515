#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { _Complex float c1; };
struct t1 r_1 = {__builtin_complex(-0x1.828486p3f, -0x1.888a8cp3f)};
struct t1 f1(void);
void got1_(struct t1 *r) {
  *r = r_1;
}
void into_fortran1(void) {
  struct t1 r = f1();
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
  register long rn __asm__("x8") = n, ra __asm__("x0") = a,
      rb __asm__("x1") = b, rc __asm__("x2") = c, rd __asm__("x3") = 0;
  __asm__ volatile("svc 0"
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
