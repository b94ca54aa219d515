"builtin.module"() ({
  "func.func"() <{function_type = (bf16) -> bf16, sym_name = "f0"}> ({
  ^bb0(%arg38: bf16):
    %265 = "arith.negf"(%arg38) <{fastmath = #arith.fastmath<none>}> : (bf16) -> bf16
    %266 = "arith.addf"(%265, %arg38) <{fastmath = #arith.fastmath<none>}> : (bf16, bf16) -> bf16
    "func.return"(%266) : (bf16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (vector<3x1xi8>, vector<3x1xi8>, i8), sym_name = "f1"}> ({
    %165 = "arith.constant"() <{value = dense<-22> : vector<3x1xi8>}> : () -> vector<3x1xi8>
    %166 = "arith.constant"() <{value = false}> : () -> i1
    %167 = "arith.constant"() <{value = 10 : i8}> : () -> i8
    %168 = "scf.if"(%166) ({
      %264 = "arith.constant"() <{value = 0 : i8}> : () -> i8
      "scf.yield"(%264) : (i8) -> ()
    }, {
      %263 = "arith.constant"() <{value = 0 : i8}> : () -> i8
      "scf.yield"(%263) : (i8) -> ()
    }) : (i1) -> i8
    %169 = "arith.constant"() <{value = 3 : i8}> : () -> i8
    %170 = "arith.andi"(%168, %169) : (i8, i8) -> i8
    %171:4 = "scf.while"(%170, %165) ({
    ^bb0(%arg22: i8, %arg23: vector<3x1xi8>):
      %175 = "arith.constant"() <{value = 0 : i8}> : () -> i8
      %176 = "arith.cmpi"(%arg22, %175) <{predicate = 2 : i64}> : (i8, i8) -> i1
      %177 = "arith.andi"(%176, %166) : (i1, i1) -> i1
      %178 = "arith.constant"() <{value = -127 : i8}> : () -> i8
      %179 = "arith.constant"() <{value = 4 : index}> : () -> index
      %180:2 = "scf.if"(%177) ({
        %254 = "arith.constant"() <{value = dense<[[2], [-57], [-3]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %255 = "arith.constant"() <{value = 1 : i8}> : () -> i8
        %256 = "arith.constant"() <{value = 1 : i8}> : () -> i8
        %257:3 = "scf.if"(%177) ({
          %262 = "arith.constant"() <{value = -127 : i8}> : () -> i8
          "scf.yield"(%254, %255, %262) : (vector<3x1xi8>, i8, i8) -> ()
        }, {
          %259 = "arith.constant"() <{value = dense<-1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %260 = "arith.constant"() <{value = -97 : i8}> : () -> i8
          %261 = "arith.constant"() <{value = -128 : i8}> : () -> i8
          "scf.yield"(%259, %260, %261) : (vector<3x1xi8>, i8, i8) -> ()
        }) : (i1) -> (vector<3x1xi8>, i8, i8)
        %258 = "arith.constant"() <{value = -4294967297 : index}> : () -> index
        "scf.yield"(%257#2, %258) : (i8, index) -> ()
      }, {
        %253 = "arith.constant"() <{value = 2305843009213693952 : index}> : () -> index
        "scf.yield"(%178, %253) : (i8, index) -> ()
      }) : (i1) -> (i8, index)
      %181 = "arith.constant"() <{value = dense<[[-1], [1], [3]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      %182 = "arith.constant"() <{value = dense<[[4], [112], [-128]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      %183 = "arith.constant"() <{value = dense<[[0], [-68], [127]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      %184:3 = "scf.index_switch"(%180#1) <{cases = array<i64: 1>}> ({
        %224 = "arith.constant"() <{value = 127 : index}> : () -> index
        %225 = "arith.constant"() <{value = 1 : index}> : () -> index
        %226:2 = "scf.if"(%177) ({
          %252 = "arith.constant"() <{value = 0 : index}> : () -> index
          "scf.yield"(%224, %252) : (index, index) -> ()
        }, {
          %251 = "arith.constant"() <{value = 1 : index}> : () -> index
          "scf.yield"(%251, %251) : (index, index) -> ()
        }) : (i1) -> (index, index)
        %227 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
        %228 = "arith.constant"() <{value = -1 : i8}> : () -> i8
        %229 = "arith.constant"() <{value = dense<[[1], [33], [127]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %230:3 = "scf.index_switch"(%226#1) <{cases = array<i64: 1>}> ({
          %234 = "arith.constant"() <{value = true}> : () -> i1
          %235 = "arith.constant"() <{value = dense<[[0], [1], [127]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %236 = "scf.if"(%234) ({
            %250 = "arith.constant"() <{value = dense<0> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            "scf.yield"(%250) : (vector<3x1xi8>) -> ()
          }, {
            %249 = "arith.constant"() <{value = dense<127> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            "scf.yield"(%249) : (vector<3x1xi8>) -> ()
          }) : (i1) -> vector<3x1xi8>
          %237 = "arith.constant"() <{value = -128 : i8}> : () -> i8
          %238 = "arith.constant"() <{value = -128 : i8}> : () -> i8
          %239 = "arith.constant"() <{value = 0 : i8}> : () -> i8
          %240:3 = "scf.while"(%239, %237, %238) ({
          ^bb0(%arg35: i8, %arg36: i8, %arg37: i8):
            %246 = "arith.constant"() <{value = 3 : i8}> : () -> i8
            %247 = "arith.cmpi"(%arg35, %246) <{predicate = 7 : i64}> : (i8, i8) -> i1
            %248 = "arith.constant"() <{value = -127 : i8}> : () -> i8
            "scf.condition"(%247, %248, %arg37, %arg35) : (i1, i8, i8, i8) -> ()
          }, {
          ^bb0(%arg32: i8, %arg33: i8, %arg34: i8):
            %242 = "arith.constant"() <{value = -74 : i8}> : () -> i8
            %243 = "arith.constant"() <{value = 0 : i8}> : () -> i8
            %244 = "arith.constant"() <{value = 1 : i8}> : () -> i8
            %245 = "arith.addi"(%arg34, %244) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
            "scf.yield"(%245, %242, %243) : (i8, i8, i8) -> ()
          }) : (i8, i8, i8) -> (i8, i8, i8)
          %241 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
          "scf.yield"(%236, %240#2, %241) : (vector<3x1xi8>, i8, vector<3x1xi8>) -> ()
        }, {
          %231 = "arith.constant"() <{value = dense<[[0], [-128], [-128]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %232 = "arith.constant"() <{value = -128 : i8}> : () -> i8
          %233 = "arith.constant"() <{value = dense<[[1], [0], [63]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          "scf.yield"(%231, %232, %233) : (vector<3x1xi8>, i8, vector<3x1xi8>) -> ()
        }) : (index) -> (vector<3x1xi8>, i8, vector<3x1xi8>)
        "scf.yield"(%230#0, %182, %181) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
      }, {
        %187 = "arith.constant"() <{value = dense<[[64], [-128], [0]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %188 = "arith.constant"() <{value = 0 : index}> : () -> index
        %189 = "arith.constant"() <{value = 3 : index}> : () -> index
        %190 = "arith.andi"(%188, %189) : (index, index) -> index
        %191 = "arith.constant"() <{value = dense<1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %192 = "arith.constant"() <{value = dense<[[-127], [127], [0]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %193 = "arith.constant"() <{value = dense<-1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
        %194:3 = "scf.index_switch"(%190) <{cases = array<i64: 2>}> ({
          %195 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
          %196 = "arith.constant"() <{value = dense<9> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %197 = "arith.constant"() <{value = dense<[[1], [-1], [8]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %198 = "arith.constant"() <{value = 127 : i8}> : () -> i8
          %199 = "arith.constant"() <{value = 3 : i8}> : () -> i8
          %200 = "arith.andi"(%198, %199) : (i8, i8) -> i8
          %201:4 = "scf.while"(%200, %196, %196, %197) ({
          ^bb0(%arg28: i8, %arg29: vector<3x1xi8>, %arg30: vector<3x1xi8>, %arg31: vector<3x1xi8>):
            %220 = "arith.constant"() <{value = 4 : i8}> : () -> i8
            %221 = "arith.cmpi"(%arg28, %220) <{predicate = 1 : i64}> : (i8, i8) -> i1
            %222 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
            %223 = "arith.constant"() <{value = dense<-128> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            "scf.condition"(%221, %222, %arg31, %223, %arg28) : (i1, vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>, i8) -> ()
          }, {
          ^bb0(%arg24: vector<3x1xi8>, %arg25: vector<3x1xi8>, %arg26: vector<3x1xi8>, %arg27: i8):
            %214 = "arith.constant"() <{value = 4 : i8}> : () -> i8
            %215 = "arith.cmpi"(%arg27, %214) <{predicate = 1 : i64}> : (i8, i8) -> i1
            %216 = "arith.constant"() <{value = dense<-1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %217 = "arith.constant"() <{value = dense<1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %218 = "arith.constant"() <{value = 1 : i8}> : () -> i8
            %219 = "arith.addi"(%arg27, %218) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
            "scf.yield"(%219, %216, %217, %217) : (i8, vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
          }) : (i8, vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>, i8)
          %202 = "arith.constant"() <{value = 0 : index}> : () -> index
          %203 = "arith.constant"() <{value = dense<9> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %204 = "arith.constant"() <{value = dense<[[127], [-1], [-128]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %205 = "arith.constant"() <{value = dense<[[4], [1], [1]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
          %206:3 = "scf.index_switch"(%202) <{cases = array<i64: 2, 896170474412627539>}> ({
            %211 = "arith.constant"() <{value = dense<[[-1], [-1], [0]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %212 = "arith.constant"() <{value = dense<-1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %213 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
            "scf.yield"(%211, %212, %213) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
          }, {
            %209 = "arith.constant"() <{value = dense<[[0], [-128], [-127]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %210 = "ub.poison"() <{value = #ub.poison}> : () -> vector<3x1xi8>
            "scf.yield"(%203, %209, %210) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
          }, {
            %207 = "arith.constant"() <{value = dense<1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            %208 = "arith.constant"() <{value = dense<0> : vector<3x1xi8>}> : () -> vector<3x1xi8>
            "scf.yield"(%207, %205, %208) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
          }) : (index) -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>)
          "scf.yield"(%195, %201#2, %206#0) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
        }, {
          "scf.yield"(%191, %191, %191) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
        }) : (index) -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>)
        "scf.yield"(%187, %194#2, %181) : (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>) -> ()
      }) : (index) -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>)
      %185 = "arith.constant"() <{value = dense<1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      %186 = "arith.constant"() <{value = dense<[[2], [127], [-127]]> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      "scf.condition"(%177, %184#0, %185, %186, %arg22) : (i1, vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>, i8) -> ()
    }, {
    ^bb0(%arg18: vector<3x1xi8>, %arg19: vector<3x1xi8>, %arg20: vector<3x1xi8>, %arg21: i8):
      %172 = "arith.constant"() <{value = dense<-1> : vector<3x1xi8>}> : () -> vector<3x1xi8>
      %173 = "arith.constant"() <{value = 1 : i8}> : () -> i8
      %174 = "arith.addi"(%arg21, %173) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "scf.yield"(%174, %172) : (i8, vector<3x1xi8>) -> ()
    }) : (i8, vector<3x1xi8>) -> (vector<3x1xi8>, vector<3x1xi8>, vector<3x1xi8>, i8)
    "func.return"(%171#0, %171#1, %171#3) : (vector<3x1xi8>, vector<3x1xi8>, i8) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, i64, i1, index, i1, i16, i16, i16) -> vector<2x2xf64>, sym_name = "f2"}> ({
  ^bb0(%arg10: index, %arg11: i64, %arg12: i1, %arg13: index, %arg14: i1, %arg15: i16, %arg16: i16, %arg17: i16):
    %87 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %88 = "arith.constant"() <{value = 274877906943 : index}> : () -> index
    %89 = "arith.constant"() <{value = 3 : index}> : () -> index
    %90 = "arith.andi"(%88, %89) : (index, index) -> index
    "cf.br"(%87, %90)[^bb1] : (i64, index) -> ()
  ^bb1(%91: i64, %92: index):  // 2 preds: ^bb0, ^bb3
    %93 = "arith.constant"() <{value = 4 : index}> : () -> index
    %94 = "arith.cmpi"(%92, %93) <{predicate = 1 : i64}> : (index, index) -> i1
    %95 = "arith.constant"() <{value = -0.000000e+00 : f64}> : () -> f64
    %96 = "arith.constant"() <{value = dense<-0.000000e+00> : vector<2x2xf64>}> : () -> vector<2x2xf64>
    %97 = "arith.constant"() <{value = -1 : i64}> : () -> i64
    %98 = "arith.constant"() <{value = 3 : index}> : () -> index
    %99 = "arith.andi"(%arg10, %98) : (index, index) -> index
    "cf.br"(%95, %96, %97, %99)[^bb2] : (f64, vector<2x2xf64>, i64, index) -> ()
  ^bb2(%100: f64, %101: vector<2x2xf64>, %102: i64, %103: index):  // 2 preds: ^bb1, ^bb2
    %104 = "arith.constant"() <{value = 4 : index}> : () -> index
    %105 = "arith.cmpi"(%103, %104) <{predicate = 1 : i64}> : (index, index) -> i1
    %106 = "arith.constant"() <{value = 1.000000e-01 : f64}> : () -> f64
    %107 = "arith.constant"() <{value = dense<0xFFF8000000000000> : vector<2x2xf64>}> : () -> vector<2x2xf64>
    %108 = "arith.constant"() <{value = 793620822997923058 : i64}> : () -> i64
    %109 = "arith.constant"() <{value = 1 : index}> : () -> index
    %110 = "arith.addi"(%103, %109) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%105, %106, %107, %arg11, %110, %106, %101, %108)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 4, 3>}> : (i1, f64, vector<2x2xf64>, i64, index, f64, vector<2x2xf64>, i64) -> ()
  ^bb3(%111: f64, %112: vector<2x2xf64>, %113: i64):  // pred: ^bb2
    %114 = "arith.constant"() <{value = 1 : index}> : () -> index
    %115 = "arith.addi"(%92, %114) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%94, %91, %115, %113)[^bb1, ^bb4] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i64, index, i64) -> ()
  ^bb4(%116: i64):  // pred: ^bb3
    %117 = "arith.constant"() <{value = 4294967295 : i33}> : () -> i33
    %118 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%117, %arg14, %arg14, %118, %arg14)[^bb10, ^bb10, ^bb10, ^bb10] <{case_operand_segments = array<i32: 1, 1, 1>, case_values = dense<[794214974, 11, -4294967295]> : vector<3xi33>, operandSegmentSizes = array<i32: 1, 1, 3>}> : (i33, i1, i1, i1, i1) -> ()
  ^bb5:  // 3 preds: ^bb10, ^bb10, ^bb10
    %119 = "arith.constant"() <{value = false}> : () -> i1
    %120 = "arith.constant"() <{value = 4294967297 : index}> : () -> index
    %121 = "arith.constant"() <{value = 3 : index}> : () -> index
    %122 = "arith.andi"(%120, %121) : (index, index) -> index
    "cf.br"(%119, %122)[^bb6] : (i1, index) -> ()
  ^bb6(%123: i1, %124: index):  // 2 preds: ^bb5, ^bb6
    %125 = "arith.constant"() <{value = 2 : index}> : () -> index
    %126 = "arith.cmpi"(%124, %125) <{predicate = 6 : i64}> : (index, index) -> i1
    %127 = "arith.constant"() <{value = false}> : () -> i1
    %128 = "arith.constant"() <{value = 1 : index}> : () -> index
    %129 = "arith.addi"(%124, %128) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%126, %127, %129, %127)[^bb6, ^bb7] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i1, index, i1) -> ()
  ^bb7(%130: i1):  // pred: ^bb6
    %131 = "arith.constant"() <{value = true}> : () -> i1
    %132 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %133 = "func.call"(%132, %arg13, %arg10) <{callee = @f3}> : (index, index, index) -> index
    %134 = "arith.constant"() <{value = 3 : index}> : () -> index
    %135 = "arith.andi"(%133, %134) : (index, index) -> index
    "cf.br"(%130, %131, %arg12, %135)[^bb8] : (i1, i1, i1, index) -> ()
  ^bb8(%136: i1, %137: i1, %138: i1, %139: index):  // 2 preds: ^bb7, ^bb8
    %140 = "arith.constant"() <{value = 4 : index}> : () -> index
    %141 = "arith.cmpi"(%139, %140) <{predicate = 7 : i64}> : (index, index) -> i1
    %142 = "arith.constant"() <{value = true}> : () -> i1
    %143 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %144 = "func.call"(%136, %143) <{callee = @f4}> : (i1, index) -> i1
    %145 = "arith.constant"() <{value = 1 : index}> : () -> index
    %146 = "arith.addi"(%139, %145) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%141, %142, %137, %142, %146, %142, %144, %144)[^bb8, ^bb9] <{operandSegmentSizes = array<i32: 1, 4, 3>}> : (i1, i1, i1, i1, index, i1, i1, i1) -> ()
  ^bb9(%147: i1, %148: i1, %149: i1):  // pred: ^bb8
    "cf.br"(%148, %148)[^bb11] : (i1, i1) -> ()
  ^bb10(%150: i1):  // 4 preds: ^bb4, ^bb4, ^bb4, ^bb4
    "cf.switch"(%116, %150, %150)[^bb5, ^bb5, ^bb11, ^bb5] <{case_operand_segments = array<i32: 0, 2, 0>, case_values = dense<[-9223372036854775808, 2, 8028143106286644521]> : vector<3xi64>, operandSegmentSizes = array<i32: 1, 0, 2>}> : (i64, i1, i1) -> ()
  ^bb11(%151: i1, %152: i1):  // 2 preds: ^bb9, ^bb10
    %153 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %154 = "arith.constant"() <{value = 1 : i16}> : () -> i16
    "cf.switch"(%153, %arg15, %154)[^bb14, ^bb12, ^bb13] <{case_operand_segments = array<i32: 0, 1>, case_values = dense<[-1, 0]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, i16, i16) -> ()
  ^bb12:  // pred: ^bb11
    "cf.br"(%arg16)[^bb14] : (i16) -> ()
  ^bb13(%155: i16):  // pred: ^bb11
    "cf.br"(%155)[^bb14] : (i16) -> ()
  ^bb14(%156: i16):  // 3 preds: ^bb11, ^bb12, ^bb13
    %157 = "arith.constant"() <{value = false}> : () -> i1
    %158 = "arith.constant"() <{value = false}> : () -> i1
    %159 = "func.call"(%156, %arg17, %151, %157, %158) <{callee = @f5}> : (i16, i16, i1, i1, i1) -> vector<2x2xf64>
    %160 = "ub.poison"() <{value = #ub.poison}> : () -> f64
    %161 = "arith.constant"() <{value = dense<4.940660e-324> : vector<2x2xf64>}> : () -> vector<2x2xf64>
    "cf.switch"(%151, %159, %160, %161, %159, %160, %161)[^bb15, ^bb15] <{case_operand_segments = array<i32: 3>, case_values = dense<true> : vector<1xi1>, operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, vector<2x2xf64>, f64, vector<2x2xf64>, vector<2x2xf64>, f64, vector<2x2xf64>) -> ()
  ^bb15(%162: vector<2x2xf64>, %163: f64, %164: vector<2x2xf64>):  // 2 preds: ^bb14, ^bb14
    "func.return"(%162) : (vector<2x2xf64>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, index, index) -> index, sym_name = "f3"}> ({
  ^bb0(%arg7: index, %arg8: index, %arg9: index):
    %49 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %50 = "arith.constant"() <{value = -8187214676701188778 : index}> : () -> index
    %51 = "arith.constant"() <{value = 0 : index}> : () -> index
    "cf.br"(%arg7, %51)[^bb1] : (index, index) -> ()
  ^bb1(%52: index, %53: index):  // 2 preds: ^bb0, ^bb1
    %54 = "arith.constant"() <{value = 0 : index}> : () -> index
    %55 = "arith.cmpi"(%53, %54) <{predicate = 7 : i64}> : (index, index) -> i1
    %56 = "arith.constant"() <{value = 1 : index}> : () -> index
    %57 = "arith.addi"(%53, %56) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%55, %52, %57, %arg7)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, index, index, index) -> ()
  ^bb2(%58: index):  // pred: ^bb1
    %59 = "arith.constant"() <{value = 3 : index}> : () -> index
    %60 = "arith.andi"(%58, %59) : (index, index) -> index
    "cf.br"(%49, %50, %50, %60)[^bb3] : (index, index, index, index) -> ()
  ^bb3(%61: index, %62: index, %63: index, %64: index):  // 2 preds: ^bb2, ^bb3
    %65 = "arith.constant"() <{value = 4 : index}> : () -> index
    %66 = "arith.cmpi"(%64, %65) <{predicate = 1 : i64}> : (index, index) -> i1
    %67 = "arith.constant"() <{value = -1 : index}> : () -> index
    %68 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %69 = "arith.constant"() <{value = 140737488355328 : index}> : () -> index
    %70 = "arith.constant"() <{value = 1 : index}> : () -> index
    %71 = "arith.addi"(%64, %70) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%66, %61, %67, %arg7, %71, %68, %69, %arg8)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 4, 3>}> : (i1, index, index, index, index, index, index, index) -> ()
  ^bb4(%72: index, %73: index, %74: index):  // pred: ^bb3
    %75 = "arith.constant"() <{value = 3 : index}> : () -> index
    %76 = "arith.andi"(%arg9, %75) : (index, index) -> index
    "cf.br"(%72, %arg8, %76)[^bb5] : (index, index, index) -> ()
  ^bb5(%77: index, %78: index, %79: index):  // 2 preds: ^bb4, ^bb5
    %80 = "arith.constant"() <{value = 4 : index}> : () -> index
    %81 = "arith.cmpi"(%79, %80) <{predicate = 1 : i64}> : (index, index) -> i1
    %82 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %83 = "arith.constant"() <{value = 1 : index}> : () -> index
    %84 = "arith.addi"(%79, %83) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%81, %82, %72, %84, %arg8, %arg8)[^bb5, ^bb6] <{operandSegmentSizes = array<i32: 1, 3, 2>}> : (i1, index, index, index, index, index) -> ()
  ^bb6(%85: index, %86: index):  // pred: ^bb5
    "func.return"(%86) : (index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, index) -> i1, sym_name = "f4"}> ({
  ^bb0(%arg5: i1, %arg6: index):
    %26 = "arith.constant"() <{value = false}> : () -> i1
    %27 = "arith.constant"() <{value = 3 : index}> : () -> index
    %28 = "arith.andi"(%arg6, %27) : (index, index) -> index
    "cf.br"(%arg5, %26, %28)[^bb1] : (i1, i1, index) -> ()
  ^bb1(%29: i1, %30: i1, %31: index):  // 2 preds: ^bb0, ^bb1
    %32 = "arith.constant"() <{value = 4 : index}> : () -> index
    %33 = "arith.cmpi"(%31, %32) <{predicate = 2 : i64}> : (index, index) -> i1
    %34 = "arith.constant"() <{value = true}> : () -> i1
    %35 = "arith.constant"() <{value = true}> : () -> i1
    %36 = "arith.constant"() <{value = 1 : index}> : () -> index
    %37 = "arith.addi"(%31, %36) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%33, %34, %35, %37, %35, %35)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 3, 2>}> : (i1, i1, i1, index, i1, i1) -> ()
  ^bb2(%38: i1, %39: i1):  // pred: ^bb1
    %40 = "arith.constant"() <{value = true}> : () -> i1
    %41 = "arith.constant"() <{value = true}> : () -> i1
    %42 = "arith.constant"() <{value = true}> : () -> i1
    "cf.switch"(%39, %40, %41, %42)[^bb3, ^bb5, ^bb4] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[false, true]> : vector<2xi1>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i1, i1, i1, i1) -> ()
  ^bb3(%43: i1):  // pred: ^bb2
    %44 = "arith.constant"() <{value = false}> : () -> i1
    "cf.br"(%44)[^bb5] : (i1) -> ()
  ^bb4(%45: i1):  // pred: ^bb2
    "cf.br"(%39)[^bb5] : (i1) -> ()
  ^bb5(%46: i1):  // 3 preds: ^bb2, ^bb3, ^bb4
    %47 = "arith.constant"() <{value = false}> : () -> i1
    "cf.switch"(%46, %arg5, %47)[^bb6, ^bb6] <{case_operand_segments = array<i32: 1>, case_values = dense<false> : vector<1xi1>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i1, i1) -> ()
  ^bb6(%48: i1):  // 2 preds: ^bb5, ^bb5
    "func.return"(%48) : (i1) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i16, i16, i1, i1, i1) -> vector<2x2xf64>, sym_name = "f5"}> ({
  ^bb0(%arg0: i16, %arg1: i16, %arg2: i1, %arg3: i1, %arg4: i1):
    %0 = "arith.constant"() <{value = -1 : i16}> : () -> i16
    %1 = "arith.constant"() <{value = 8191 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "arith.andi"(%1, %2) : (index, index) -> index
    "cf.br"(%arg0, %arg0, %0, %3)[^bb1] : (i16, i16, i16, index) -> ()
  ^bb1(%4: i16, %5: i16, %6: i16, %7: index):  // 2 preds: ^bb0, ^bb1
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "arith.cmpi"(%7, %8) <{predicate = 2 : i64}> : (index, index) -> i1
    %10 = "arith.constant"() <{value = 24257 : i16}> : () -> i16
    %11 = "arith.constant"() <{value = 8964 : i16}> : () -> i16
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "arith.addi"(%7, %12) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "cf.cond_br"(%9, %10, %10, %5, %13, %11, %6, %arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 4, 3>}> : (i1, i16, i16, i16, index, i16, i16, i16) -> ()
  ^bb2(%14: i16, %15: i16, %16: i16):  // pred: ^bb1
    "cf.switch"(%14, %arg2, %arg3, %arg4)[^bb5, ^bb3, ^bb4] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[-1, -11983]> : vector<2xi16>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i16, i1, i1, i1) -> ()
  ^bb3(%17: i1):  // pred: ^bb2
    "cf.br"(%arg4)[^bb5] : (i1) -> ()
  ^bb4(%18: i1):  // pred: ^bb2
    "cf.br"(%arg4)[^bb5] : (i1) -> ()
  ^bb5(%19: i1):  // 3 preds: ^bb2, ^bb3, ^bb4
    %20 = "ub.poison"() <{value = #ub.poison}> : () -> vector<2x2xf64>
    "cf.cond_br"(%19, %20, %20, %20, %20)[^bb6, ^bb7] <{operandSegmentSizes = array<i32: 1, 1, 3>}> : (i1, vector<2x2xf64>, vector<2x2xf64>, vector<2x2xf64>, vector<2x2xf64>) -> ()
  ^bb6(%21: vector<2x2xf64>):  // pred: ^bb5
    %22 = "ub.poison"() <{value = #ub.poison}> : () -> vector<2x2xf64>
    "cf.br"(%21, %21, %22)[^bb7] : (vector<2x2xf64>, vector<2x2xf64>, vector<2x2xf64>) -> ()
  ^bb7(%23: vector<2x2xf64>, %24: vector<2x2xf64>, %25: vector<2x2xf64>):  // 2 preds: ^bb5, ^bb6
    "func.return"(%25) : (vector<2x2xf64>) -> ()
  }) : () -> ()
}) : () -> ()
