#include "generators/Generator.h"
#include "generators/bindc/SignatureGenerator.h"
#include <gtest/gtest.h>

using namespace firfuzz;
using namespace firfuzz::bindc;

static Palette everything() {
  Palette palette;
  for (const Scalar &scalar : allScalars())
    palette.kinds.push_back(scalar.kind);
  return palette;
}

static std::vector<Signature> generate(llvm::ArrayRef<uint8_t> bytes,
                                       const Palette &palette) {
  Choices choices(bytes);
  return generateSignatures(choices, palette);
}

TEST(Signature, HasTheLayoutOfC) {
  Type inner{Kind::Struct, {{Kind::Int8}, {Kind::ComplexFloat}}, 2};
  Type outer{Kind::Struct, {{Kind::Char}, inner, {Kind::Int128}, {Kind::Bool}}};
  EXPECT_EQ(inner.size(), 24u);
  EXPECT_EQ(outer.size(), 64u);
  EXPECT_EQ(outer.str(), "{char, {int8, complex_float}[2], int128, bool}");
}

TEST(Signature, NoBytesGiveTheSimplest) {
  std::vector<Signature> made = generate({}, everything());
  ASSERT_EQ(made.size(), 1u);
  EXPECT_EQ(made.front().str(), "void (int64)");
}

TEST(Signature, OneProgramHasEveryFeature) {
  std::set<llvm::StringRef> features;
  for (const Signature &signature : generate(randomBytes(1), everything()))
    features.merge(signature.features());
  for (auto [i, scalar] : llvm::enumerate(allScalars())) {
    EXPECT_EQ(scalar.kind, Kind(i));
    EXPECT_TRUE(features.contains(scalar.feature)) << scalar.feature.str();
  }
  for (const char *feature : {"struct.nested", "struct.array", "result.struct",
                              "argument.many", "call.pointer"})
    EXPECT_TRUE(features.contains(feature)) << feature;
}

TEST(Signature, KeepsToThePalette) {
  Palette few{{Kind::Int64, Kind::Double, Kind::Float}, false, false, false};
  for (const Signature &signature : generate(randomBytes(2), few)) {
    EXPECT_FALSE(signature.indirect);
    EXPECT_FALSE(signature.holds([&](const Type &type) {
      return !llvm::is_contained(few.kinds, type.kind);
    })) << signature.str();
  }
}

TEST(Signature, SimplerOnesStayValidAndLeadToOneValue) {
  std::vector<Signature> made = generate(randomBytes(3), everything());
  for (Signature signature : llvm::ArrayRef(made).take_front(20)) {
    for (std::vector<Signature> steps;
         !(steps = simplerThan(signature)).empty();
         signature = steps[steps.size() / 2])
      for (const Signature &step : steps) {
        ASSERT_TRUE(llvm::none_of(step.arguments, std::mem_fn(&Type::extent)));
        ASSERT_FALSE(step.holds([](const Type &type) {
          return type.isStruct() == type.members.empty() ||
                 llvm::any_of(type.members, std::mem_fn(&Type::isByReference));
        })) << step.str();
      }
    EXPECT_TRUE(signature.str() == "void (int64)" ||
                signature.str() == "int64 ()")
        << signature.str();
  }
}
