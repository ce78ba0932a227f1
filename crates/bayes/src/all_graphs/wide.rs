//! Numbers such as e^(−10⁹), at the full precision of a float.
//!
//! Logs would not do: the sums here alternate in sign, and a log of that size has few digits left.

use std::f64::consts::LN_2;
use std::ops::{Add, Mul, Neg};

/// mantissa · 2^exponent, with a whole exponent. Sums over the DAGs of ten nodes keep the mantissa
/// between 1 and 10²², so it is never rescaled.
#[derive(Clone, Copy)]
pub struct Wide {
    mantissa: f64,
    exponent: f64,
}

impl Wide {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: f64::NEG_INFINITY };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0.0 };

    pub fn exp(ln: f64) -> Self {
        let exponent = (ln / LN_2).floor();
        Self { mantissa: (ln / LN_2 - exponent).exp2(), exponent }
    }

    pub fn value(self) -> f64 {
        self.mantissa * self.exponent.exp2()
    }

    pub fn ln(self) -> f64 {
        self.mantissa.ln() + self.exponent * LN_2
    }

    /// This number as a share of one that is at least as large.
    pub fn share_of(self, whole: Self) -> f64 {
        self.mantissa_at(whole.exponent) / whole.mantissa
    }

    fn mantissa_at(self, larger_exponent: f64) -> f64 {
        let shift = self.exponent - larger_exponent;
        // Two zeros give a shift of NaN, which fails this test as it should.
        if shift > -1023.0 {
            self.mantissa * f64::from_bits(((1023 + shift as i64) as u64) << 52)
        } else {
            0.0
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.exponent < other.exponent { (other, self) } else { (self, other) };
        Self { mantissa: large.mantissa + small.mantissa_at(large.exponent), ..large }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { mantissa: self.mantissa * other.mantissa, exponent: self.exponent + other.exponent }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}
