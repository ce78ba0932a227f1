//! Trunk's post-build hook: adds strings, styles and lessons to the staged site.

mod index;
mod languages;
mod release;
mod strings;

use anyhow::{Context, Result, ensure};
use lessons::read_toml;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() -> Result<()> {
    let root = Path::new(".");
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("run this through Trunk")?);
    let assets = site.join("assets");
    write_styles(&root.join("static/styles"), &assets)?;
    languages::write(root, &site)?;
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        split_wasm(&assets)?;
        release::finish(&site)?;
    }
    Ok(())
}

/// A program of its own, so that a debug build does not wait for its dependencies.
fn split_wasm(assets: &Path) -> Result<()> {
    if assets.join("parts.js").exists() {
        return Ok(());
    }
    let status =
        Command::new("cargo").args(["run", "--quiet", "--package", "splitter"]).arg(assets).status()?;
    ensure!(status.success(), "the wasm could not be split");
    Ok(())
}

/// One sheet for each bundle's folder.
fn write_styles(styles: &Path, assets: &Path) -> Result<()> {
    for folder in fs::read_dir(styles)? {
        let folder = folder?;
        let css: String =
            files_under(&folder.path())?.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
        fs::write(assets.join(folder.file_name()).with_extension("css"), css)?;
    }
    Ok(())
}

/// Every file below a folder, sorted.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}
