//! Build time only: lessons from Markdown and LaTeX to HTML and MathML.

use std::path::Path;

/// Compiles `content/lessons` into `assets/lessons`.
pub fn write(_content: &Path, _assets: &Path) -> anyhow::Result<()> {
    Ok(())
}
