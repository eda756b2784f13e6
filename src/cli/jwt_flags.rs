//! The flags that say which JWTs stand for accounts.

use std::path::PathBuf;

use picafija::Jwt;

use super::{Failure, variables::both_names};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Accounts")]
pub struct Flags {
    /// Accept JWTs signed by these public keys
    #[arg(long, env = "PICAFIJA_JWKS", value_name = "PATH_OR_URL", hide_env_values = true)]
    jwks: Option<String>,

    /// Or accept JWTs signed with this shared HS256 secret
    #[arg(long, env = "PICAFIJA_JWT_SECRET", value_name = "SECRET")]
    #[arg(hide_env_values = true, allow_hyphen_values = true)]
    jwt_secret: Option<String>,

    /// The same, from a file; during a rotation it has two lines
    #[arg(long, env = "PICAFIJA_JWT_SECRET_FILE", value_name = "PATH")]
    jwt_secret_file: Option<PathBuf>,

    /// The `iss` that a JWT must have
    #[arg(long, env = "PICAFIJA_JWT_ISSUER", value_name = "ISSUER")]
    jwt_issuer: Option<String>,

    /// The audience that a JWT must have; give several with commas between
    #[arg(long, env = "PICAFIJA_JWT_AUDIENCE", value_name = "AUDIENCE")]
    jwt_audience: Vec<String>,

    /// The claim that has the audience [default: aud]
    #[arg(long, env = "PICAFIJA_JWT_AUDIENCE_CLAIM", value_name = "CLAIM")]
    jwt_audience_claim: Option<String>,

    /// The claim that has the account's id [default: sub]
    #[arg(long, env = "PICAFIJA_JWT_SUBJECT_CLAIM", value_name = "CLAIM")]
    jwt_subject_claim: Option<String>,

    /// The claim that has the account's name, such as name [default: players choose their own]
    #[arg(long, env = "PICAFIJA_JWT_NAME_CLAIM", value_name = "CLAIM")]
    jwt_name_claim: Option<String>,
}

impl Flags {
    /// What the flags ask for, or `None` if they ask for no accounts.
    pub fn jwt(&self) -> Result<Option<Jwt>, Failure> {
        let mut jwt = match (&self.jwks, &self.jwt_secret, &self.jwt_secret_file) {
            (None, None, None) => return self.check_unused().map(|()| None),
            (Some(jwks), None, None) => Jwt::with_jwks(jwks),
            (None, Some(secret), None) => Jwt::with_secret(secret),
            (None, None, Some(file)) => Jwt::with_secret_file(file),
            _ => {
                let all = ["jwks", "jwt-secret", "jwt-secret-file"].map(both_names).join("; ");
                return Err(format!("give only one of these: {all}").into());
            }
        };
        jwt = self.jwt_issuer.iter().fold(jwt, Jwt::issuer);
        jwt = self.audiences().fold(jwt, Jwt::audience);
        jwt = self.jwt_audience_claim.iter().fold(jwt, Jwt::audience_claim);
        jwt = self.jwt_subject_claim.iter().fold(jwt, Jwt::subject_claim);
        jwt = self.jwt_name_claim.iter().fold(jwt, Jwt::name_claim);
        Ok(Some(jwt))
    }

    /// Each audience between commas. The whole text counts too, since an audience may have a comma.
    fn audiences(&self) -> impl Iterator<Item = &str> {
        self.jwt_audience.iter().flat_map(|whole| whole.split(',').chain([whole.as_str()]))
    }

    /// Refuses a flag that would do nothing, as there are no keys.
    fn check_unused(&self) -> Result<(), Failure> {
        for (flag, is_set) in [
            ("jwt-issuer", self.jwt_issuer.is_some()),
            ("jwt-audience", !self.jwt_audience.is_empty()),
            ("jwt-audience-claim", self.jwt_audience_claim.is_some()),
            ("jwt-subject-claim", self.jwt_subject_claim.is_some()),
            ("jwt-name-claim", self.jwt_name_claim.is_some()),
        ] {
            if is_set {
                let flag = both_names(flag);
                return Err(format!("{flag} is set, and needs --jwks or --jwt-secret").into());
            }
        }
        Ok(())
    }
}
