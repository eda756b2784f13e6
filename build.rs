//! Compiles the protos with protox, so that the build needs no protoc.

use std::{env, error::Error, fs, path::Path};

/// Messages with a token or a secret. `src/proto` gives them a `Debug` that leaves those out.
const PRIVATE_MESSAGES: [&str; 4] = [
    ".picafija.v1.CreateRoomResponse",
    ".picafija.v1.JoinRoomResponse",
    ".picafija.v1.Room",
    ".picafija.v1.SubmitSecretRequest",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    println!("cargo::rerun-if-changed=src/store/record.proto");

    let mut api = protox::Compiler::new(["proto"])?;
    api.include_imports(true).include_source_info(true);
    api.open_file("picafija/v1/game_service.proto")?;
    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("picafija.v1.bin"), api.encode_file_descriptor_set())?;
    tonic_prost_build::configure()
        .codec_path("crate::proto::codec::SmallBuffers")
        .enum_attribute(".picafija.v1", "#[non_exhaustive]")
        .skip_debug(PRIVATE_MESSAGES)
        .compile_fds(api.file_descriptor_set())?;

    tonic_prost_build::configure()
        .compile_fds(protox::compile(["record.proto"], ["src/store"])?)?;
    Ok(())
}
