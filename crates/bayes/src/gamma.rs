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
