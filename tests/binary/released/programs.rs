//! The release's own programs, built against today's libraries by `tests/released/build-programs`,
//! and run against today's server.

use std::path::Path;

use tempfile::tempdir;
use tokio::process::Command;

use crate::{Printing, Process, clients, examples, picafija, program};

fn released(language: &str, name: &str, folder: &Path) -> Command {
    program(&clients::installed(&format!("released/{language}"), name), folder)
}

fn rust_example(name: &str, folder: &Path) -> Command {
    released("rust", name, folder)
}

/// Runs a program against a new server, and returns all that it prints.
async fn output_of(language: &str, name: &str) -> String {
    let folder = tempdir().unwrap();
    let server = Process::start(picafija(folder.path()).arg("--computer-delay-ms=0")).await;
    let mut command = released(language, name, folder.path());
    Printing::start(command.env("PICAFIJA_SERVER", &server.url)).rest().await
}

#[tokio::test]
#[ignore = "needs the released programs: tests/run runs it"]
async fn every_bot_finishes_a_match() {
    for language in ["rust", "python", "typescript", "go", "java"] {
        let printed = output_of(language, "bot").await;
        assert!(["I won\n", "I lost\n"].contains(&printed.as_str()), "{language}: {printed}");
    }
}

#[tokio::test]
#[ignore = "needs the released programs: tests/run runs it"]
async fn every_conformance_program_plays_through_restarts() {
    clients::conforms("released/rust", "released/python").await;
    clients::conforms("released/typescript", "released/go").await;
    clients::conforms("released/java", "released/rust").await;
}

#[tokio::test]
#[ignore = "needs the released programs: tests/run runs it"]
async fn the_python_example_meets_its_refusal() {
    assert_eq!(output_of("python", "refusal").await, "CODE_REPEATED_DIGIT secret\n");
}

#[tokio::test]
#[ignore = "needs the released programs: tests/run runs it"]
async fn the_rust_examples_do_what_todays_do() {
    examples::check_platform(rust_example).await;
    examples::check_embedded(rust_example).await;
    examples::check_mounted(rust_example).await;
}
