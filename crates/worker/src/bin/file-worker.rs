//! Reads and writes tables, graphs and workspaces.

fn main() {
    worker::start(|request| request.handle_files());
}
