//! Scores, searches and samples.

fn main() {
    worker::start(|request| {
        request.offer_table();
        request.offer::<kit::qr::MakeQr>();
        network::compute(request);
    });
}
