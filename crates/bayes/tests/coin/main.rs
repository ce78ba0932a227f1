mod extremes;
mod figures;
mod properties;
mod reference;

#[track_caller]
fn check_close(actual: f64, expected: f64, relative: f64) {
    assert!((actual - expected).abs() <= relative * expected.abs(), "{actual:e}, expected {expected:e}");
}
