#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { double c1; };
struct t2 { struct t1 c1[1]; };
struct t2 a1_1 = {{{-0x1.828486888a8c5p3}}};
void call1_(struct t2 *a1);
void g1(struct t2 a1) {
  same(1, &a1, &a1_1, sizeof a1_1);
}
void into_c1(void) {
  call1_(&a1_1);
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
  register long rn __asm__("r0") = n, ra __asm__("r3") = a,
      rb __asm__("r4") = b, rc __asm__("r5") = c, rd __asm__("r6") = 0;
  __asm__ volatile("sc"
                   : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc), "+r"(rd)
                   : : "memory");
  return ra;
}
void quit(int status) { linux_call(1, status, 0, 0); }
void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  while (size--) ((char *)to)[size] = ((const char *)from)[size];
  return to;
}
void _start(void) {
  into_c1();
  quit(0);
}
