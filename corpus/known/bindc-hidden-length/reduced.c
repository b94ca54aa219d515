#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { __int128 c1; long long c2; long long c3; long long c4; };
struct t1 a1_1 = {(unsigned __int128)0x828486888a8c8e90 << 64 | 0x929496989a9c9ea0, (long long)0xa2a4a6a8aaacaeb0, (long long)0xb2b4b6b8babcbec0, (long long)0xc2c4c6c8caccced0};
char a2_1 = (char)0xd2;
long long a3_1 = (long long)0xd4d6d8dadcdee0e2;
void f1(struct t1 a1, char *a2, long long a3);
void got1_(struct t1 *a1, char *a2, long long *a3) {
  same(1, &*a1, &a1_1, sizeof a1_1);
  same(2, &*a2, &a2_1, sizeof a2_1);
  same(3, &*a3, &a3_1, sizeof a3_1);
}
void into_fortran1(void) {
  f1(a1_1, &a2_1, a3_1);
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
  into_fortran1();
  quit(0);
}
