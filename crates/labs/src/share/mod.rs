//! What the Share dialog computes.

pub fn serve(_request: &mut crate::job::Request) {}
