//! Frames: a byte of flags, a length, and that many bytes. gRPC and Connect's streams share them.

use futures_util::{Stream, TryStreamExt};
use http_body_util::StreamBody;
use hyper::body::{Buf, Bytes, Frame};
use tonic::{
    Status,
    body::Body,
    codec::{BufferSettings, DecodeBuf, Decoder},
};

/// What a frame holds.
#[derive(Clone, Copy)]
pub enum Contents {
    Message = 0,
    CompressedMessage = 1,
    /// In a Connect stream, how the call ended.
    Outcome = 2,
}

pub fn frame(contents: Contents, payload: &[u8]) -> Bytes {
    let length = payload.len() as u32;
    [&[contents as u8], &length.to_be_bytes()[..], payload].concat().into()
}

/// A body that sends each chunk as it comes.
pub fn body_of(chunks: impl Stream<Item = Result<Bytes, Status>> + Send + 'static) -> Body {
    Body::new(StreamBody::new(chunks.map_ok(Frame::data)))
}

/// Has tonic take a body's frames apart, and leave each message as its bytes.
pub struct Unparsed;

impl Decoder for Unparsed {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, message: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(message.copy_to_bytes(message.remaining())))
    }

    fn buffer_settings(&self) -> BufferSettings {
        crate::proto::codec::buffer_settings()
    }
}
