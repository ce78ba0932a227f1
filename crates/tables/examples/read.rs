//! Prints what the importer makes of a file: `cargo run -p tables --example read FILE [ENCODING]`.

use tables::{ENCODINGS, Importer, Role, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let bytes = std::fs::read(arguments.next().ok_or("name a file")?)?;
    let mut settings = Settings::default();
    if let Some(wanted) = arguments.next() {
        let known = ENCODINGS.iter().position(|label| label.eq_ignore_ascii_case(&wanted));
        settings.source.encoding = known.ok_or("unknown encoding")?;
    }
    let preview = Importer::new(bytes).preview(&settings, &mut |_| {});
    if !preview.problems.is_empty() {
        return Err(format!("{:?}", preview.problems).into());
    }
    println!("{} of {} cases", preview.cases, preview.all_cases);
    for column in &preview.columns {
        match (&column.role, column.reason) {
            (Role::LeftOut, Some(reason)) => println!("{}: left out, {reason:?}", column.name),
            (Role::Counts, _) => println!("{}: counts", column.name),
            _ => {
                let states: Vec<_> = column.states.iter().map(|state| (&state.label, state.cases)).collect();
                println!("{}: {states:?}", column.name);
            }
        }
    }
    Ok(())
}
