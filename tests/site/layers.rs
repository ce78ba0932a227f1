//! Cargo keeps the labs' crates apart. Their views share one crate, so this keeps those apart.

use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn only_the_course_and_the_list_of_parts_name_a_lab_from_outside() {
    let sources = files(Path::new("src"));
    assert!(sources.len() > 50);
    for path in sources.iter().filter(|path| !path.starts_with("src/course") && **path != *"src/parts.rs") {
        let text = fs::read_to_string(path).unwrap();
        for part in ["models", "network", "course"] {
            let is_own = path.starts_with(Path::new("src").join(part));
            assert!(is_own || !text.contains(&format!("{part}::")), "{} names {part}", path.display());
        }
    }
}
