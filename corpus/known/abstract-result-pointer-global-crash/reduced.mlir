fir.global @f : !fir.ptr<f32>
