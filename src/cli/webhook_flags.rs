//! The flags that say where results are posted.

use std::path::PathBuf;

use picafija::ServerBuilder;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Webhooks")]
pub struct Flags {
    /// Post the result of each match that ends from now on to this URL
    #[arg(long, env = "PICAFIJA_WEBHOOK_URL", value_name = "URL", hide_env_values = true)]
    webhook_url: Option<String>,

    /// Sign each with this secret, whsec_ and then base 64; during a rotation give two, with a comma between
    #[arg(long, env = "PICAFIJA_WEBHOOK_SECRET", value_name = "SECRET", value_delimiter = ',')]
    #[arg(hide_env_values = true)]
    webhook_secret: Vec<String>,

    /// The same, from a file with one secret on each line
    #[arg(long, env = "PICAFIJA_WEBHOOK_SECRET_FILE", value_name = "PATH")]
    webhook_secret_file: Option<PathBuf>,
}

impl Flags {
    pub fn apply(&self, mut server: ServerBuilder) -> ServerBuilder {
        // `$OLD,$NEW` leaves a blank when one is unset.
        let secrets = self.webhook_secret.iter().filter(|secret| !secret.trim().is_empty());
        server = secrets.fold(server, ServerBuilder::webhook_secret);
        server = self.webhook_secret_file.iter().fold(server, ServerBuilder::webhook_secret_file);
        self.webhook_url.iter().fold(server, ServerBuilder::webhook_url)
    }
}
