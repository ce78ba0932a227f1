//! The Dirichlet-multinomial term, from which the coin's evidence and every BD score come.

use statrs::consts::LN_SQRT_2PI;

/// From here on, `stirling_tail` is exact to rounding.
const STIRLING_FROM: f64 = 16.0;

/// Exactly 0 at 1 and 2, where statrs leaves a rounding error that a flat prior would show.
pub fn ln_gamma(z: f64) -> f64 {
    if z == 1.0 || z == 2.0 { 0.0 } else { statrs::function::gamma::ln_gamma(z) }
}

/// ln Γ(z) − [(z − ½) ln z − z + ½ ln 2π], for z of at least 16.
pub fn stirling_tail(z: f64) -> f64 {
    let w = 1.0 / (z * z);
    (1.0 / 12.0 - w * (1.0 / 360.0 - w * (1.0 / 1260.0 - w * (1.0 / 1680.0 - w / 1188.0)))) / z
}

/// The term ln Γ(α + m) − ln Γ(α) for one α, without the cancellation of that difference when α is large.
#[derive(Clone, Copy)]
pub(crate) struct Rising {
    alpha: f64,
    ln_gamma_alpha: f64,
}

impl Rising {
    pub fn new(alpha: f64) -> Self {
        Self { alpha, ln_gamma_alpha: if alpha < STIRLING_FROM { ln_gamma(alpha) } else { f64::NAN } }
    }

    /// A whole m costs about one logarithm.
    pub fn ln(self, m: f64) -> f64 {
        let Self { alpha, ln_gamma_alpha } = self;
        let z = alpha + m;
        if m < STIRLING_FROM && m == f64::from(m as u32) {
            (0..m as u32).map(|earlier| alpha + f64::from(earlier)).product::<f64>().ln()
        } else if z < STIRLING_FROM {
            ln_gamma(z) - ln_gamma_alpha
        } else if alpha < STIRLING_FROM {
            (z - 0.5) * z.ln() - z + stirling_tail(z) + (LN_SQRT_2PI - ln_gamma_alpha)
        } else {
            m * z.ln() + ((alpha - 0.5) * (m / alpha).ln_1p() - m) + (stirling_tail(z) - stirling_tail(alpha))
        }
    }
}

/// `Rising` for a single m.
pub fn ln_rising(alpha: f64, m: f64) -> f64 {
    Rising::new(alpha).ln(m)
}

/// One state's term less its row's. Where the state takes nearly all of a large row the two nearly
/// cancel, but the same four Γs, paired the other way, keep their digits.
pub(crate) struct LeadingState {
    alpha: f64,
    other_alpha: f64,
    prior: f64,
}

impl LeadingState {
    pub fn new(alpha: f64, other_alpha: f64) -> Self {
        Self { alpha, other_alpha, prior: ln_rising(alpha, other_alpha) }
    }

    /// `other_count` is negative where a cell is paired with a smaller row than its own.
    pub fn ln(&self, count: f64, other_count: f64) -> f64 {
        let (z, step) = (self.alpha + count, self.other_alpha + other_count);
        self.prior - if step < 0.0 { -ln_rising(z + step, -step) } else { ln_rising(z, step) }
    }
}

/// ln of the probability of one ordered sequence, given each state's (α, count).
pub fn ln_evidence(cells: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let (alpha_total, count_total) = cells.clone().fold((0.0, 0.0), |(a, m), cell| (a + cell.0, m + cell.1));
    let unseen_alpha: f64 = cells.clone().filter(|cell| cell.1 == 0.0).map(|cell| cell.0).sum();
    match cells.clone().find(|cell| cell.1 == count_total) {
        _ if count_total == 0.0 => 0.0,
        Some((alpha, count)) if unseen_alpha < count => LeadingState::new(alpha, unseen_alpha).ln(count, 0.0),
        _ => {
            cells.map(|(alpha, count)| ln_rising(alpha, count)).sum::<f64>()
                - ln_rising(alpha_total, count_total)
        }
    }
}
