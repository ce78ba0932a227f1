//! Reads and writes tables, graphs and workspaces.

/// A browser is slow to grow a memory, so it is grown once. Pages that no file touches cost nothing.
const RESERVED_BYTES: usize = 32 << 20;

fn main() {
    std::hint::black_box(Vec::<u8>::with_capacity(RESERVED_BYTES));
    worker::start(|request| {
        request.offer::<kit::workspace::Save>();
        request.offer::<kit::workspace::Open>();
        network::handle_files(request);
    });
}
