//! Makes a recording's calls again, and compares the answers.
//!
//! Messages are written and read with the release's own protos, so a field that was added since is
//! passed over, just as a program of that time would pass over it.

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use serde_json::Value;
use tonic::{
    Status, Streaming,
    client::Grpc,
    codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder},
    transport::Channel,
};

use super::recording::{RecordedCall, Recording};
use crate::support::{Caller, reason, soon};

/// Asserts that the server at `url` answers the recorded calls as the release did, but for what
/// fades with time.
pub async fn assert_same_answers(recording: &Recording, url: &str) {
    assert_same(recording, url, |call| !call.same_day, lasting_part).await;
}

/// As [`assert_same_answers`] for a server that believes it is still the day of the recording, so
/// that nothing has faded.
pub async fn assert_same_answers_on_the_day(recording: &Recording, url: &str) {
    assert_same(recording, url, |_| true, repeatable_part).await;
}

/// As [`assert_same_answers`] for the calls about one room, which other rooms cannot change.
pub async fn assert_same_rooms(recording: &Recording, url: &str) {
    let is_about_a_room = |call: &RecordedCall| ["GetRoom", "Events"].contains(&&*call.method);
    assert_same(recording, url, is_about_a_room, lasting_part).await;
}

async fn assert_same(
    recording: &Recording,
    url: &str,
    is_chosen: fn(&RecordedCall) -> bool,
    compared_part: fn(Value) -> Value,
) {
    let api = recording.api();
    for call in recording.calls().into_iter().filter(is_chosen) {
        let context = format!("{} {}", call.method, call.request);
        let answers = repeat(&api, &call, url).await;
        if let Some(refusal) = call.refusal {
            assert_eq!(reason(answers), refusal, "{context}");
            continue;
        }
        let answers = answers.unwrap_or_else(|refusal| panic!("{context}: {refusal}"));
        assert_eq!(answers.len(), call.answers.len(), "{context}: {answers:?}");
        for (today, released) in answers.into_iter().zip(call.answers) {
            assert_eq!(compared_part(today), compared_part(released), "{context}");
        }
    }
}

/// Makes the call, and returns the messages that are to be compared with the recorded ones.
async fn repeat(
    api: &DescriptorPool,
    call: &RecordedCall,
    url: &str,
) -> Result<Vec<Value>, Status> {
    let mut stream = send(api, call, url).await?;
    let mut answers = Vec::new();
    while let Some(message) = soon(stream.message()).await? {
        let answer = serde_json::to_value(message).unwrap();
        // Presence marks the end of a replay of events.
        if answer.get("presence").is_some() {
            break;
        }
        // The time since the recording is an outage, which adds this event to a room with a clock.
        if answer["event"].get("deadlineExtended").is_none() {
            answers.push(answer);
        }
        // The stream of results has no end. Another test checks that nothing follows these.
        if call.method == "Results" && answers.len() == call.answers.len() {
            break;
        }
    }
    Ok(answers)
}

async fn send(
    api: &DescriptorPool,
    call: &RecordedCall,
    url: &str,
) -> Result<Streaming<DynamicMessage>, Status> {
    let method = api
        .services()
        .find_map(|service| service.methods().find(|method| method.name() == call.method))
        .unwrap();
    let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
    let message = DynamicMessage::deserialize(method.input(), &call.request).unwrap();
    let request = match call.token.as_str() {
        "" => Caller::new(url).request(message),
        token => Caller::new(url).with_token(token).request(message),
    };

    let mut client = Grpc::new(Channel::from_shared(url.to_owned()).unwrap().connect_lazy());
    client.ready().await.unwrap();
    let codec = DynamicCodec { answer: method.output() };
    // On the wire, a plain call is a stream of one answer.
    let response = soon(client.server_streaming(request, path.parse().unwrap(), codec)).await?;
    Ok(response.into_inner())
}

/// An answer without the parts that rightly differ from one reading to the next.
fn repeatable_part(mut answer: Value) -> Value {
    // `CreateMatch` makes new seat tokens each time.
    answer.as_object_mut().unwrap().remove("seats");
    remove_what_changes(&mut answer);
    answer
}

/// That part of an answer, without what fades as the days go by either.
fn lasting_part(mut answer: Value) -> Value {
    remove_what_fades(&mut answer);
    repeatable_part(answer)
}

fn remove_what_fades(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            for name in ["deviation", "provisional", "streak"] {
                fields.remove(name);
            }
            // A place on a leaderboard fades, and a place in a tournament does not.
            if fields.contains_key("rating") {
                fields.remove("rank");
            }
            fields.values_mut().for_each(remove_what_fades);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_what_fades),
        _ => {}
    }
}

fn remove_what_changes(value: &mut Value) {
    // An outage puts off the end of a running arena.
    if value["phase"] == "TOURNAMENT_PHASE_RUNNING"
        && let Some(end) = value.get_mut("endsAt")
    {
        *end = "running".into();
    }
    // An outage moves a running clock's deadline, with an event of its own.
    for deadline in ["/turn/deadline", "/secretDeadline"] {
        let is_room = value.get("phase").is_some();
        if is_room && let Some(deadline) = value.pointer_mut(deadline) {
            *deadline = "running".into();
            value["seq"].take();
        }
    }
    match value {
        Value::Object(fields) => {
            fields.remove("now");
            // A copy of a database begins a history of its own.
            fields.remove("history");
            // Release 0.1.0 revealed the lone secret of a match that never started, which let a
            // stranger read it. That is not a behaviour to keep.
            if fields.get("secrets").is_some_and(|secrets| secrets.get(1).is_none()) {
                fields.remove("secrets");
            }
            fields.values_mut().for_each(remove_what_changes);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_what_changes),
        _ => {}
    }
}

/// Sends any message, and reads answers of one type.
#[derive(Clone)]
struct DynamicCodec {
    answer: MessageDescriptor,
}

impl Codec for DynamicCodec {
    type Encode = DynamicMessage;
    type Decode = DynamicMessage;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        self.clone()
    }

    fn decoder(&mut self) -> Self {
        self.clone()
    }
}

impl Encoder for DynamicCodec {
    type Item = DynamicMessage;
    type Error = Status;

    fn encode(&mut self, message: DynamicMessage, bytes: &mut EncodeBuf<'_>) -> Result<(), Status> {
        message.encode(bytes).unwrap();
        Ok(())
    }
}

impl Decoder for DynamicCodec {
    type Item = DynamicMessage;
    type Error = Status;

    fn decode(&mut self, bytes: &mut DecodeBuf<'_>) -> Result<Option<DynamicMessage>, Status> {
        Ok(Some(DynamicMessage::decode(self.answer.clone(), bytes).unwrap()))
    }
}
