//! New names for those that a format cannot hold.

/// Names that `clean` leaves alone keep their spelling. The others are numbered until they are unique.
pub fn without_collisions(
    names: &[String],
    clean: fn(&str) -> String,
    same: fn(&str, &str) -> bool,
) -> Vec<String> {
    let mut spellings: Vec<Option<String>> = vec![None; names.len()];
    let is_free =
        |spellings: &[Option<String>], wish: &str| !spellings.iter().flatten().any(|s| same(s, wish));
    for (index, name) in names.iter().enumerate() {
        if clean(name) == *name && is_free(&spellings, name) {
            spellings[index] = Some(name.clone());
        }
    }
    for (index, name) in names.iter().enumerate() {
        if spellings[index].is_none() {
            let stem = clean(name);
            // Cleaned again, since a number may not be able to take a suffix.
            let numbered = (2..).map(|number| clean(&format!("{stem}_{number}")));
            spellings[index] =
                [stem.clone()].into_iter().chain(numbered).find(|wish| is_free(&spellings, wish));
        }
    }
    spellings.into_iter().flatten().collect()
}

pub fn changes(names: &[String], spellings: &[String]) -> Vec<(String, String)> {
    names.iter().cloned().zip(spellings.iter().cloned()).filter(|(old, new)| old != new).collect()
}
