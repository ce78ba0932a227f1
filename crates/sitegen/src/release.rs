//! Turns the staged site into one version that can be cached whole.
//!
//! `assets/` is renamed after its contents, so a page can only ever load files of its own build.

use crate::files_under;
use anyhow::{Result, anyhow, ensure};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

const SERVICE_WORKER: &str = include_str!("../../../static/sw.js");
const MANIFEST: &str = include_str!("../../../static/manifest.webmanifest");

/// Where index.html takes what only a release has. `trunk serve` needs an inline script and a socket.
const MARKER: &str = "<!-- release -->";
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
                      object-src 'none'; base-uri 'none'; form-action 'none'";

pub fn finish(site: &Path) -> Result<()> {
    let (assets, index_path) = (site.join("assets"), site.join("index.html"));
    for sheet in
        files_under(&assets)?.iter().filter(|path| path.extension().is_some_and(|ending| ending == "css"))
    {
        fs::write(sheet, minify_css(&fs::read_to_string(sheet)?)?)?;
    }

    let index = fs::read_to_string(&index_path)?;
    ensure!(index.contains(MARKER), "index.html lacks {MARKER}");
    let head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" /><link rel="manifest" href="manifest.webmanifest" />"#
    );
    let index = index.replace(MARKER, &head);

    let mut hasher = DefaultHasher::new();
    (&index, SERVICE_WORKER).hash(&mut hasher);
    let mut names = Vec::new();
    for path in files_under(&assets)? {
        let name = path.strip_prefix(&assets)?.to_string_lossy().replace('\\', "/");
        (&name, fs::read(&path)?).hash(&mut hasher);
        names.push(name);
    }
    let folder = format!("assets-{:016x}", hasher.finish());
    fs::rename(&assets, site.join(&folder))?;

    let versioned = |text: &str| text.replace("\"assets/", &format!("\"{folder}/"));
    fs::write(index_path, versioned(&index))?;
    fs::write(site.join("manifest.webmanifest"), versioned(MANIFEST))?;
    let files: Vec<_> = names.iter().map(|name| format!("{folder}/{name}")).collect();
    let worker = SERVICE_WORKER
        .replace("__FOLDER__", &folder)
        .replace("['__FILES__']", &serde_json::to_string(&files)?);
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// With no targets given, it rewrites nothing into an older or a newer syntax.
fn minify_css(css: &str) -> Result<String> {
    let sheet = StyleSheet::parse(css, ParserOptions::default()).map_err(|error| anyhow!("{error}"))?;
    Ok(sheet.to_css(PrinterOptions { minify: true, ..PrinterOptions::default() })?.code)
}
