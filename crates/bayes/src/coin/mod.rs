//! The Beta distribution and the Beta–Bernoulli model.
