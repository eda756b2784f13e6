//! The descriptors of every service that is served, for code that handles any message.

use std::sync::LazyLock;

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor};

/// Decoded at first use, so a server that only speaks gRPC never holds them.
pub static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::new();
    for files in [
        crate::proto::FILE_DESCRIPTOR_SET,
        tonic_health::pb::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
        tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
        tonic_types::pb::FILE_DESCRIPTOR_SET,
    ] {
        pool.decode_file_descriptor_set(files).expect("the descriptors are compiled in");
    }
    pool
});

/// The RPC that a path such as `/picafija.v1.GameService/Guess` names.
pub fn method_at(path: &str) -> Option<MethodDescriptor> {
    let (service, method) = path.strip_prefix('/')?.split_once('/')?;
    POOL.get_service_by_name(service)?.methods().find(|it| it.name() == method)
}

/// An encoded message of the type `name`, in a form that serializes by protobuf's JSON mapping.
pub fn decode(name: &str, encoded: &[u8]) -> Option<DynamicMessage> {
    DynamicMessage::decode(POOL.get_message_by_name(name)?, encoded).ok()
}

/// As [`decode`], for one of the generated messages.
#[cfg_attr(not(feature = "webhooks"), expect(dead_code))]
pub fn reflect(name: &str, message: &impl Message) -> DynamicMessage {
    decode(name, &message.encode_to_vec()).expect("the name is the message's own")
}
