#pragma clang optimize off
void quit(int status);
void same(int status, void *got, void *sent, int size);
void same_integer(int status, long long got, long long sent);

struct t1 { __int128 c1; };
struct t2 { long long c1; long long c2; long long c3; };
long long a1_1 = (long long)0x828486888a8c8e90;
long long a2_1 = (long long)0x929496989a9c9ea0;
long long a3_1 = (long long)0xa2a4a6a8aaacaeb0;
long long a4_1 = (long long)0xb2b4b6b8babcbec0;
long long a5_1 = (long long)0xc2c4c6c8caccced0;
long long a6_1 = (long long)0xd2d4d6d8dadcdee0;
struct t1 a7_1 = {(unsigned __int128)0xe2e4e6e8eaeceef0 << 64 | 0xf2f4f6f8fa848688};
struct t2 r_1 = {(long long)0x8a8c8e9092949698, (long long)0x9a9c9ea0a2a4a6a8, (long long)0xaaacaeb0b2b4b6b8};
struct t2 f1(long long a1, long long a2, long long a3, long long a4, long long a5, long long a6, struct t1 a7);
void got1_(long long *a1, long long *a2, long long *a3, long long *a4, long long *a5, long long *a6, struct t1 *a7, struct t2 *r) {
  same(1, &*a1, &a1_1, sizeof a1_1);
  same(2, &*a2, &a2_1, sizeof a2_1);
  same(3, &*a3, &a3_1, sizeof a3_1);
  same(4, &*a4, &a4_1, sizeof a4_1);
  same(5, &*a5, &a5_1, sizeof a5_1);
  same(6, &*a6, &a6_1, sizeof a6_1);
  same(7, &*a7, &a7_1, sizeof a7_1);
  *r = r_1;
}
void into_fortran1(void) {
  struct t2 r = f1(a1_1, a2_1, a3_1, a4_1, a5_1, a6_1, a7_1);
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
