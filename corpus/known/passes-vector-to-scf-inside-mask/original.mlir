#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index, %arg3: vector<2xi32>) -> (vector<1xi32>, index, index, vector<2xi32>) {
    %0 = memref.get_global @g1 : memref<1x4xi32>
    %subview = memref.subview %0[0, 0] [1, 4] [1, 1] : memref<1x4xi32> to memref<1x4xi32, strided<[4, 1]>>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %1 = vector.create_mask %c1_0 : vector<1xi1>
    %2 = vector.mask %1 { vector.transfer_read %0[%c0, %c1], %arg0 {in_bounds = [true], permutation_map = #map} : memref<1x4xi32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
    %3 = vector.transfer_read %subview[%c0, %c1], %arg1, %1 {in_bounds = [true], permutation_map = #map} : memref<1x4xi32, strided<[4, 1]>>, vector<1xi32>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview : memref<1x4xi32, strided<[4, 1]>> -> memref<i32>, index, index, index, index, index
    %cast = memref.cast %subview : memref<1x4xi32, strided<[4, 1]>> to memref<?x4xi32, strided<[4, 1]>>
    %c0_1 = arith.constant 0 : index
    %4 = arith.maxui %arg2, %c0_1 : index
    %5 = arith.minui %4, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %6 = vector.create_mask %c3 : vector<2xi1>
    %cst = arith.constant dense<-482655961> : vector<2xi32>
    %7 = arith.remsi %arg3, %cst : vector<2xi32>
    %cst_3 = arith.constant dense<[0, -2147483648]> : vector<2xi32>
    %8 = arith.remsi %7, %cst_3 : vector<2xi32>
    %9 = vector.expandload %cast[%5, %c0_2], %6, %8 : memref<?x4xi32, strided<[4, 1]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %2, %sizes#1, %strides#1, %9 : vector<1xi32>, index, index, vector<2xi32>
  }
  memref.global "private" constant @g1 : memref<1x4xi32> = dense<[[0, 1, 2, 3]]>
}
