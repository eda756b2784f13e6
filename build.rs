//! Compiles the protos and embeds the page and the console, with no need for protoc or Node.

use std::{env, error::Error, fmt::Write, fs, io::Read, path::Path};

use flate2::{Compression, Crc, read::GzEncoder};

type Built = Result<(), Box<dyn Error>>;

/// Messages with a token or a secret. `src/proto` gives them a `Debug` that leaves those out.
const PRIVATE_MESSAGES: [&str; 12] = [
    ".picafija.v1.CreatePlayerResponse",
    ".picafija.v1.CreateRoomResponse",
    ".picafija.v1.CreateTokenResponse",
    ".picafija.v1.FindMatchResponse",
    ".picafija.v1.GuessPuzzleRequest",
    ".picafija.v1.JoinRoomResponse",
    ".picafija.v1.PlayRequest",
    ".picafija.v1.Puzzle",
    ".picafija.v1.Room",
    ".picafija.v1.SeatAccess",
    ".picafija.v1.SubmitSecretRequest",
    ".picafija.v1.UpdateProfileResponse",
];

fn main() -> Built {
    let out_dir = env::var("OUT_DIR")?;
    compile_protos(Path::new(&out_dir))?;
    embed_page("clients/web/dist", &Path::new(&out_dir).join("game_assets.rs"))?;
    embed_page("clients/web/dist/console", &Path::new(&out_dir).join("console_assets.rs"))
}

fn compile_protos(out_dir: &Path) -> Built {
    println!("cargo::rerun-if-changed=proto");
    println!("cargo::rerun-if-changed=src/store/record.proto");

    let mut api = protox::Compiler::new(["proto"])?;
    api.include_imports(true).include_source_info(true);
    api.open_files([
        "picafija/v1/platform_service.proto",
        "picafija/v1/admin_service.proto",
        "picafija/v1/play_service.proto",
        "picafija/v1/puzzle_service.proto",
        "picafija/v1/tournament_service.proto",
    ])?;
    fs::write(out_dir.join("picafija.v1.bin"), api.encode_file_descriptor_set())?;
    tonic_prost_build::configure()
        .codec_path("crate::proto::codec::SmallBuffers")
        .enum_attribute(".picafija.v1", "#[non_exhaustive]")
        .skip_debug(PRIVATE_MESSAGES)
        .compile_fds(api.file_descriptor_set())?;

    tonic_prost_build::configure()
        .compile_fds(protox::compile(["record.proto"], ["src/store"])?)?;
    Ok(())
}

/// Writes the table of a folder's files, which `src/server/page.rs` includes.
fn embed_page(folder: &str, table_file: &Path) -> Built {
    println!("cargo::rerun-if-changed={folder}");

    let mut files = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    files.retain(|file| file.path().is_file());
    files.sort_by_key(fs::DirEntry::file_name);
    let mut table = String::new();
    for file in files {
        let (name, plain) = (file.file_name(), fs::read(file.path())?);
        let mut gzip = Vec::new();
        GzEncoder::new(&*plain, Compression::best()).read_to_end(&mut gzip)?;
        let mut checksum = Crc::new();
        checksum.update(&plain);
        // Weak, because it stands for both encodings.
        let etag = format!("W/\"{:08x}\"", checksum.sum());
        let (plain, gzip) = (plain.escape_ascii(), gzip.escape_ascii());
        writeln!(
            table,
            r#"Asset {{ name: {name:?}, etag: {etag:?}, plain: b"{plain}", gzip: b"{gzip}" }},"#
        )?;
    }
    Ok(fs::write(table_file, format!("[{table}]"))?)
}
