//! The Dirichlet-multinomial term, from which the coin's evidence and every BD score come.

pub use statrs::function::gamma::ln_gamma;

/// From here on, `stirling_tail` is exact to rounding.
const STIRLING_FROM: f64 = 16.0;

/// ln Γ(z) − [(z − ½) ln z − z + ½ ln 2π], for z of at least 16.
pub fn stirling_tail(z: f64) -> f64 {
    let w = 1.0 / (z * z);
    (1.0 / 12.0 - w * (1.0 / 360.0 - w * (1.0 / 1260.0 - w * (1.0 / 1680.0 - w / 1188.0)))) / z
}

/// ln Γ(α + m) − ln Γ(α), without the cancellation of that difference when α is large.
pub fn ln_rising(alpha: f64, m: f64) -> f64 {
    if m == 0.0 {
        0.0
    } else if alpha < STIRLING_FROM {
        ln_gamma(alpha + m) - ln_gamma(alpha)
    } else {
        let tails = stirling_tail(alpha + m) - stirling_tail(alpha);
        m * (alpha + m).ln() + ((alpha - 0.5) * (m / alpha).ln_1p() - m) + tails
    }
}

/// ln Γ(z + step) − ln Γ(z), for a step of either sign.
pub(crate) fn ln_gamma_ratio(z: f64, step: f64) -> f64 {
    if step < 0.0 { -ln_rising(z + step, -step) } else { ln_rising(z, step) }
}

/// `ln_rising` for one α and many whole m, at about the price of one logarithm each.
#[derive(Clone, Copy)]
pub(crate) struct Rising {
    alpha: f64,
    /// ½ ln 2π − ln Γ(α)
    offset: f64,
}

impl Rising {
    pub fn new(alpha: f64) -> Self {
        Self { alpha, offset: statrs::consts::LN_SQRT_2PI - ln_gamma(alpha) }
    }

    pub fn ln(self, m: u32) -> f64 {
        let z = self.alpha + f64::from(m);
        if f64::from(m) < STIRLING_FROM {
            (0..m).map(|earlier| self.alpha + f64::from(earlier)).product::<f64>().ln()
        } else if self.alpha < STIRLING_FROM {
            (z - 0.5) * z.ln() - z + stirling_tail(z) + self.offset
        } else {
            ln_rising(self.alpha, f64::from(m))
        }
    }
}

/// ln of the probability of one ordered sequence, given each state's (α, count).
pub fn ln_evidence(cells: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let (alpha_total, count_total) = cells.clone().fold((0.0, 0.0), |(a, m), cell| (a + cell.0, m + cell.1));
    let unseen_alpha: f64 = cells.clone().filter(|cell| cell.1 == 0.0).map(|cell| cell.0).sum();
    match cells.clone().find(|cell| cell.1 == count_total) {
        _ if count_total == 0.0 => 0.0,
        // A near-certain run has a log near 0. The same four Γs, paired the other way, keep its digits.
        Some((alpha, count)) if unseen_alpha < count => {
            ln_rising(alpha, unseen_alpha) - ln_rising(alpha + count, unseen_alpha)
        }
        _ => {
            cells.map(|(alpha, count)| ln_rising(alpha, count)).sum::<f64>()
                - ln_rising(alpha_total, count_total)
        }
    }
}
