//! The codec that the generated clients and services use.

use std::marker::PhantomData;

use prost::Message;
use tonic::codec::{BufferSettings, Codec};
use tonic_prost::{ProstCodec, ProstDecoder, ProstEncoder};

/// prost's codec, without the 8 KiB that it would hold for every open stream.
#[derive(Default)]
pub struct SmallBuffers<Sent, Received>(PhantomData<(Sent, Received)>);

pub fn buffer_settings() -> BufferSettings {
    BufferSettings::new(256, 32 * 1024)
}

impl<Sent, Received> Codec for SmallBuffers<Sent, Received>
where
    Sent: Message + Send + 'static,
    Received: Message + Default + Send + 'static,
{
    type Encode = Sent;
    type Decode = Received;
    type Encoder = ProstEncoder<Sent>;
    type Decoder = ProstDecoder<Received>;

    fn encoder(&mut self) -> Self::Encoder {
        ProstCodec::<Sent, Received>::raw_encoder(buffer_settings())
    }

    fn decoder(&mut self) -> Self::Decoder {
        ProstCodec::<Sent, Received>::raw_decoder(buffer_settings())
    }
}
