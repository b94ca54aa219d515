#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { __int128 c1; };
long long a1_1 = (long long)0x828486888a8c8e90;
struct t1 a2_1 = {(unsigned __int128)0x929496989a9c9ea0 << 64 | 0xa2a4a6a8aaacaeb0};
void call1_(long long *a1, struct t1 *a2);
void g1(long long a1, struct t1 a2) {
  same(1, &a1, &a1_1, sizeof a1_1);
  same(2, &a2, &a2_1, sizeof a2_1);
}
void into_c1(void) {
  call1_(&a1_1, &a2_1);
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
  into_c1();
  quit(0);
}
