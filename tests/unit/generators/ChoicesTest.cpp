#include "generators/Choices.h"
#include "gtest/gtest.h"

using namespace firfuzz;

TEST(Choices, ExhaustedBytesGiveTheSimplestChoice) {
  Choices choices({});
  EXPECT_EQ(choices.below(7), 0u);
  EXPECT_EQ(choices.between(3, 9), 3);
  EXPECT_FALSE(choices.oneIn(2));
  EXPECT_EQ(choices.pick({'a', 'b'}), 'a');
}

TEST(Choices, ReadsBytesInOrder) {
  uint8_t bytes[] = {9, 0x34, 0x12, 1};
  Choices choices(bytes);
  EXPECT_EQ(choices.below(7), 2u);
  EXPECT_EQ(choices.bytes(2), 0x1234u);
  EXPECT_TRUE(choices.flip());
  EXPECT_TRUE(choices.exhausted());
}
