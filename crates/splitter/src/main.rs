//! Replaces the page's wasm in a staged release with a main module and the parts of `src/parts.rs`.
//!
//! Trunk cannot split a module, so this starts again from the linker's output, which has the
//! relocations that splitting needs, and then takes Trunk's steps: wasm-bindgen and wasm-opt.

use anyhow::{Context, Result, anyhow, ensure};
use regex::bytes::{Captures, Regex};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use wasm_split_cli_support::{Options, transform};

const LOADER: &str = "parts.js";

fn main() -> Result<()> {
    let assets = PathBuf::from(env::args().nth(1).context("give the staged assets folder")?);
    // This program is in `debug/` of the same target folder.
    let target = env::current_exe()?.ancestors().nth(2).context("no target folder")?.to_owned();
    let linked = fs::read(target.join("wasm32-unknown-unknown/release/bayes-lab.wasm"))?;
    let (main, link_name) = (target.join("bayes-lab-main.wasm"), format!("./{LOADER}"));

    let mut options = Options::new(&linked);
    (options.output_dir, options.main_out_path) = (&assets, &main);
    (options.link_name, options.main_module) = (&link_name, "./bayes-lab.js");
    let parts = transform(options).map_err(|error| anyhow!("{error:?}"))?.split_modules;

    let flags =
        ["--target=web", "--out-name=bayes-lab", "--no-typescript", "--keep-lld-exports", "--no-demangle"];
    run(Command::new("wasm-bindgen").args(flags).arg("--out-dir").arg(&assets).arg(&main))?;
    if Command::new("wasm-opt").arg("--version").output().is_ok() {
        for module in parts.iter().chain([&assets.join("bayes-lab_bg.wasm")]) {
            let flags = ["-Oz", "--strip-debug", "--strip-producers"];
            run(Command::new("wasm-opt").args(flags).arg(module).arg("-o").arg(module))?;
        }
    } else {
        eprintln!("wasm-opt is not on the PATH, so this release is larger than it need be.");
    }
    number_the_imports(&assets)?;
    accept_any_media_type(&assets.join(LOADER))
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("a release needs {name} on the PATH; `make build` installs it"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

/// Each import's name ends in a hash, which does not compress. A number of the same length does,
/// and leaves every offset in the module as it is.
fn number_the_imports(assets: &Path) -> Result<()> {
    let name = Regex::new(r"(__wbg_\w+?_)([0-9a-f]{16})")?;
    let mut numbers = HashMap::new();
    for path in ["bayes-lab.js", "bayes-lab_bg.wasm"].map(|file| assets.join(file)) {
        let bytes = fs::read(&path)?;
        let numbered = name.replace_all(&bytes, |found: &Captures| {
            let next = numbers.len();
            let number = numbers.entry(found[0].to_vec()).or_insert(next);
            [&found[1], format!("{number:016}").as_bytes()].concat()
        });
        fs::write(path, numbered)?;
    }
    Ok(())
}

/// Streaming compilation fails on a server that does not know wasm's media type.
fn accept_any_media_type(loader: &Path) -> Result<()> {
    const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
    let script = fs::read_to_string(loader)?;
    ensure!(script.contains(STREAMING), "the generated loader has changed its form");
    Ok(fs::write(
        loader,
        script.replace(STREAMING, "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)"),
    )?)
}
