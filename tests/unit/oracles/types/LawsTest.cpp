// Each law of the `types` oracle holds on a sound type, and fails on one that
// breaks it: a faulty kind from here, or a fault of LLVM 22.

#include "oracles/types/Laws.h"
#include "generators/types/TypeGenerator.h"
#include "tests/unit/Parsing.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "gmock/gmock.h"
#include <thread>

using namespace firfuzz;
using namespace mlir;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

std::vector<std::string> causesIn(const Judgement &judgement) {
  std::vector<std::string> causes;
  for (const Failure &failure : judgement.failures)
    causes.push_back(failure.cause);
  return causes;
}

struct TypeLaws : ModuleTest {
  TypeKind &kind(StringRef name) {
    return *std::ranges::find(kinds, name, &TypeKind::name);
  }

  std::vector<std::string> causes(const std::string &recipe) {
    auto module = parse(
        "func.func private @t() attributes {firfuzz.type = " + recipe + "}");
    Judgement judgement;
    EXPECT_GT(checkTypeLaws(*module, judgement, kinds), 0u);
    return causesIn(judgement);
  }

  std::vector<TypeKind> kinds = allTypeKinds().vec();
  const std::string logical = R"(["fir.logical", 4])";
  const std::string pointer = R"(["fir.llvm_ptr", ["builtin.f32"]])";
};

TEST_F(TypeLaws, HoldOnSoundTypes) {
  EXPECT_THAT(
      causes(
          R"(["fir.box", ["fir.heap", ["fir.array", array<i64: 2, 3>, ["builtin.f32"], array<i64>]], 1])"),
      IsEmpty());
  EXPECT_THAT(causes(R"(["fir.class", ["builtin.function", [], []], 0])"),
              IsEmpty());
}

TEST_F(TypeLaws, EqualParametersGiveOneType) {
  kind("fir.logical").get = [](MLIRContext *context,
                               const Parameters &) -> Type {
    static std::atomic<unsigned> next = 1;
    return fir::LogicalType::get(context, next++);
  };
  EXPECT_THAT(causes(logical),
              Contains("fir.logical: equal parameters give two types"));
}

TEST_F(TypeLaws, DifferentParametersGiveTwoTypes) {
  kind("fir.logical").get = [](MLIRContext *context,
                               const Parameters &) -> Type {
    return fir::LogicalType::get(context, 4);
  };
  EXPECT_THAT(causes(logical),
              ElementsAre("fir.logical: different parameters give one type"));
}

TEST_F(TypeLaws, ThreadsShareTypes) {
  static const std::thread::id mainThread = std::this_thread::get_id();
  kind("fir.logical").get = [](MLIRContext *context,
                               const Parameters &p) -> Type {
    return fir::LogicalType::get(
        context, p[0].number + (std::this_thread::get_id() != mainThread));
  };
  EXPECT_THAT(causes(logical),
              ElementsAre("fir.logical: two threads get two types"));
}

TEST_F(TypeLaws, WalkingVisitsEachSubElement) {
  kind("fir.llvm_ptr").get = [](MLIRContext *context,
                                const Parameters &) -> Type {
    return fir::LLVMPointerType::get(IndexType::get(context));
  };
  EXPECT_THAT(causes(pointer),
              ElementsAre(HasSubstr("walking does not visit")));
}

TEST_F(TypeLaws, ReplacingIsBuilding) {
  kind("fir.llvm_ptr").get = [](MLIRContext *, const Parameters &p) -> Type {
    Type element = p[0].types[0];
    return element.isF32() ? element : fir::LLVMPointerType::get(element);
  };
  EXPECT_THAT(
      causes(
          R"(["fir.llvm_ptr", ["builtin.tuple", [["builtin.f16"], ["builtin.f32"]]]])"),
      ElementsAre(HasSubstr("replacing a sub-element gives another type")));
}

TEST_F(TypeLaws, LookupAgreesWithTheDeclaration) {
  kind("fir.logical").findMislookup = kind("builtin.f32").findMislookup;
  EXPECT_THAT(causes(logical), ElementsAre(HasSubstr("lookup disagrees")));
}

TEST_F(TypeLaws, AnAttachedInterfaceIsFound) {
  kind("fir.logical").attachInterface = [](MLIRContext &) {};
  EXPECT_THAT(causes(logical),
              ElementsAre(HasSubstr("attached interface is not found")));
}

TEST_F(TypeLaws, WhatVerifyRejectsIsRefused) {
  EXPECT_THAT(causes(R"(["fir.ptr", ["fir.ptr", ["builtin.f32"]]])"),
              ElementsAre("fir.ptr: what verify rejects is not refused"));
}

TEST_F(TypeLaws, TextAndBytecodeGiveTheSameType) {
  EXPECT_THAT(
      causes(R"(["fir.type", "t", 1, [["builtin.integer", 32, 0]], []])"),
      ElementsAre("fir.type: its text loses whether it is packed"));
  EXPECT_THAT(causes(R"(["fir.type", "t", 0, [], [["fir.shape", 1]]])"),
              ElementsAre(HasSubstr("its text does not parse")));
}

TEST_F(TypeLaws, ARecordKeepsItsIdentityAndItsDefinition) {
  std::string list =
      R"(["fir.type", "t", 0, [], [["fir.ptr", ["fir.type", "t"]]]])";
  EXPECT_THAT(causes(list), ElementsAre(HasSubstr(
                                "accepts a redefinition with other packing")));
  (&kind("fir.type") + 1)->get = [](MLIRContext *context,
                                    const Parameters &p) -> Type {
    auto record = fir::RecordType::get(context, p[0].text);
    if (context->isMultithreadingEnabled() && !record.isFinalized())
      record.finalize({}, {});
    return record;
  };
  EXPECT_THAT(causes(R"(["fir.type", "u", 0, [], [["builtin.f32"]]])"),
              Contains("fir.type: finalizing does not keep its identity"));
}

TEST_F(TypeLaws, DeclaredTypesAreRegistered) {
  EXPECT_THAT(causes(R"(["fir.void"])"),
              ElementsAre("fir.void: is declared but not registered"));
}

template <typename... Types>
std::vector<StringRef> namesOf() {
  return {Types::name...};
}

TEST_F(TypeLaws, EveryTypeOfTheDialectIsDrawnAndChecked) {
  std::vector<StringRef> declared = namesOf<
#define GET_TYPEDEF_LIST
#include "flang/Optimizer/Dialect/FIROpsTypes.cpp.inc"
      >();
  EXPECT_THAT(drawnTypeKinds(), testing::IsSupersetOf(declared));

  llvm::StringSet<> seen;
  for (uint64_t seed = 0; seed < 8; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = generateTypeRecipes(*context, choices);
    seen.insert_range(program.features);
    Judgement judgement;
    checkTypeLaws(*program.module, judgement);
    EXPECT_EQ(judgement.abandoned(), "");
  }
  for (StringRef name : drawnTypeKinds())
    EXPECT_TRUE(seen.contains(name)) << name.str();
}

constexpr StringLiteral program = R"(
func.func @f(%x: i32, %c: i1, %n: index) -> i64 {
  %sum = arith.addi %x, %x : i32
  %wide = arith.extsi %sum : i32 to i64
  %cell = fir.alloca !fir.array<?xi8>, %n
  %field = fir.coordinate_of %cell, %n : (!fir.ref<!fir.array<?xi8>>, index) -> !fir.ref<i8>
  fir.if %c {
  }
  cf.br ^last
^last:
  return %wide : i64
})";

TEST_F(TypeLaws, TheVerifierRejectsEachBreak) {
  auto module = parse(program);
  Judgement real, careless, mute;
  unsigned count = checkVerifier(*module, real);
  EXPECT_THAT(causesIn(real), IsEmpty());

  checkVerifier(*module, careless, [](Operation *) { return success(); });
  EXPECT_EQ(careless.failures.size(), count);
  for (const char *way :
       {"an extra operand", "a missing operand", "no operands",
        "an extra result", "a missing result", "an extra region",
        "a missing region", "an extra successor", "a missing successor",
        "another type", "another shape", "line up", "segments longer",
        "negative size", "an op after it", "no longer ends", "defined after it",
        "isolated region"})
    EXPECT_THAT(causesIn(careless), Contains(HasSubstr(way)));

  checkVerifier(*module, mute,
                [](Operation *) -> LogicalResult { std::abort(); });
  EXPECT_THAT(causesIn(mute),
              Contains(HasSubstr("the verifier ends with: Aborted")));
}

TEST_F(TypeLaws, AnUnreadResultNumberIsOneCause) {
  for (std::string subscripts : {"%a, %b", "symbol(%a), symbol(%b)"}) {
    auto module = parse(R"(
      func.func private @pair() -> (index, index)
      func.func @f(%m: memref<4x4xi8>) -> i8 {
        %a, %b = call @pair() : () -> (index, index)
        %0 = affine.load %m[)" +
                        subscripts + R"(] : memref<4x4xi8>
        return %0 : i8
      })");
    Judgement judgement;
    checkCopies(*module, judgement);
    EXPECT_THAT(causesIn(judgement),
                Contains(HasSubstr("stops at a result number")));
  }
}

TEST_F(TypeLaws, CopiesAreTheSameProgram) {
  auto module = parse(program);
  Judgement sound, faulty;
  checkCopies(*module, sound);
  EXPECT_THAT(causesIn(sound), IsEmpty());

  auto record = fir::RecordType::get(context.get(), "t");
  record.finalize({}, {{"shape", fir::ShapeType::get(context.get(), 1)}});
  (*module)->setDiscardableAttr("firfuzz.note", TypeAttr::get(record));
  checkCopies(*module, faulty);
  EXPECT_THAT(causesIn(faulty),
              Contains(HasSubstr("the generic form cannot be read back")));
}

} // namespace
