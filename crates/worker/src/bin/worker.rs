//! Scores, searches and samples.

fn main() {
    worker::start(|request| request.compute());
}
