//! A response of a session, and the request that it is addressed to.

use tonic::Status;
use tonic_types::StatusExt;

use crate::{
    api::codec::Codec,
    proto::{PlayResponse, Refusal, play_response::Kind},
};

/// Which request a response answers, and in what form that request came.
#[derive(Clone, Copy)]
pub struct ReplyTo {
    pub id: u32,
    pub codec: Codec,
}

/// A response, with the form that it must go in.
pub struct Reply {
    /// Boxed, because it has space for a whole room.
    pub response: Box<PlayResponse>,
    pub codec: Codec,
}

impl ReplyTo {
    pub fn with(self, outcome: Result<Kind, Status>) -> Reply {
        let kind = outcome.unwrap_or_else(|status| Kind::Refusal(refusal(&status)));
        let response = Box::new(PlayResponse { id: self.id, kind: Some(kind) });
        Reply { response, codec: self.codec }
    }
}

impl Reply {
    /// Whether it is the last that a subscription gets.
    pub fn ends_a_subscription(&self) -> bool {
        matches!(self.response.kind, Some(Kind::End(_) | Kind::Refusal(_)))
    }
}

/// The refusal that says what `status` does.
fn refusal(status: &Status) -> Refusal {
    let details = status.get_error_details();
    let violation = details.bad_request().and_then(|bad| bad.field_violations.first());
    let wait = details.retry_info().and_then(|advice| advice.retry_delay);
    Refusal {
        code: status.code().into(),
        reason: details.error_info().map(|info| info.reason.clone()).unwrap_or_default(),
        message: status.message().into(),
        localized_message: (details.localized_message())
            .map(|localized| localized.message.clone())
            .unwrap_or_default(),
        field: violation.map(|violation| violation.field.clone()).unwrap_or_default(),
        retry_after: wait.and_then(|wait| wait.try_into().ok()),
    }
}
