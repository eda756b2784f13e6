//! Handing each request of a session to the handler of its own RPC.

use std::sync::Arc;

use futures_util::{
    FutureExt, Stream, StreamExt, TryFutureExt, TryStreamExt,
    future::lazy,
    stream::{self, abortable},
};
use tonic::Status;

use super::{
    PlayApi,
    reply::ReplyTo,
    room_queues::{RoomQueue, RoomQueues},
    work::Work,
};
use crate::{
    api::{
        GameApi, PlayerApi,
        call::{Bearer, Call, LatestToken},
        codec::Codec,
        error::{ApiError, Problem},
        events::EventStream,
        language::Language,
        open_calls::{CallKind, OpenCall, SessionShares},
        trace::Trace,
        unreadable::Unreadable,
    },
    proto::{
        EventsResponse, PlayRequest, SubscriptionEnd, events_response, play_request::Kind as Asked,
        play_response::Kind as Answered,
    },
};

/// What begins the requests of one session.
pub struct Dispatcher {
    game: Arc<GameApi>,
    players: Arc<PlayerApi>,
    /// What the next request's call will be, but for its time.
    template: Call,
    latest_token: LatestToken,
    shares: SessionShares,
    room_queues: RoomQueues,
    pub work: Work,
}

impl Dispatcher {
    pub fn new(api: &PlayApi, opening: Call, shares: SessionShares) -> Self {
        let latest_token = LatestToken::default();
        Self {
            game: api.game.clone(),
            players: api.players.clone(),
            template: Call { latest_token: Some(latest_token.clone()), ..opening },
            latest_token,
            shares,
            room_queues: RoomQueues::default(),
            work: Work::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.template.language
    }

    /// Begins a request. Its responses come out of [`Dispatcher::work`].
    pub fn begin(&mut self, request: PlayRequest, codec: Codec) {
        self.adopt_token_and_language(&request);
        let PlayRequest { id, token, language, kind } = request;
        let reply_to = ReplyTo { id, codec };
        let begun = match kind {
            Some(asked) => self.route(asked, reply_to),
            None if token.is_empty() && language.is_empty() => {
                Err(ApiError::Unreadable(Unreadable::NoKind))
            }
            None => Ok(()),
        };
        if let Err(error) = begun {
            self.refuse(reply_to, error);
        }
    }

    /// Refuses a request of which only `part` could be read. Its token still counts, or one typo
    /// would leave its sender a spectator.
    pub fn refuse_unreadable(&mut self, part: &PlayRequest, codec: Codec, cause: Unreadable) {
        self.adopt_token_and_language(part);
        self.refuse(ReplyTo { id: part.id, codec }, ApiError::Unreadable(cause));
    }

    fn adopt_token_and_language(&mut self, PlayRequest { token, language, .. }: &PlayRequest) {
        if !token.is_empty() {
            let token = Arc::<str>::from(token.trim());
            *self.latest_token.lock() = Some(token.clone());
            self.template.bearer = Bearer::Token(token);
        }
        if !language.is_empty() {
            self.template.language = Language::preferred(language);
        }
    }

    fn refuse(&mut self, reply_to: ReplyTo, error: ApiError) {
        self.work.add_reply(reply_to.with(Err(error.into_status(self.language()))));
    }

    fn route(&mut self, asked: Asked, reply_to: ReplyTo) -> Result<(), ApiError> {
        match asked {
            Asked::SubmitSecret(request) => {
                let queue = self.room_queues.of(&request.room_code);
                self.play("SubmitSecret", reply_to, queue, |game, call| async move {
                    game.answer_submit_secret(call, request).await.map(Answered::SubmitSecret)
                })
            }
            Asked::Guess(request) => {
                let queue = self.room_queues.of(&request.room_code);
                self.play("Guess", reply_to, queue, |game, call| async move {
                    game.answer_guess(call, request).await.map(Answered::Guess)
                })
            }
            Asked::Resign(request) => {
                let queue = self.room_queues.of(&request.room_code);
                self.play("Resign", reply_to, queue, |game, call| async move {
                    game.answer_resign(call, request).await.map(Answered::Resign)
                })
            }
            Asked::Events(request) => {
                let (game, queue) = (self.game.clone(), self.room_queues.of(&request.room_code));
                self.subscribe("Events", reply_to, |call| async move {
                    let events = game.answer_events(call, request).await?;
                    Ok(after_answers(events, queue).map_ok(Answered::Events))
                })
            }
            Asked::Inbox(request) => {
                let players = self.players.clone();
                self.subscribe("Inbox", reply_to, move |call| async move {
                    Ok(players.answer_inbox(call, request).await?.map_ok(Answered::Inbox))
                })
            }
            Asked::Seek(request) => {
                let players = self.players.clone();
                self.subscribe("Seek", reply_to, |call| async move {
                    Ok(players.answer_seek(call, request).await?.map_ok(Answered::Seek))
                })
            }
            Asked::Cancel(id) => {
                self.work.cancel(id);
                Ok(())
            }
        }
    }

    /// Begins a move, which `handler` answers once the moves before it in `queue` are answered.
    fn play<F: Future<Output = Result<Answered, ApiError>> + Send>(
        &mut self,
        method: &'static str,
        reply_to: ReplyTo,
        queue: RoomQueue,
        handler: impl FnOnce(Arc<GameApi>, Call) -> F + Send + 'static,
    ) -> Result<(), ApiError> {
        let (call, place) = self.admit(CallKind::Move)?;
        let game = self.game.clone();
        self.work.add_move(Box::pin(async move {
            let _held = (place, queue.reach_front().await);
            let handler = |call| handler(game.clone(), call);
            reply_to.with(game.calls.observe(method, Trace::start(None), call, handler).await)
        }));
        Ok(())
    }

    /// Begins a subscription to the stream that `handler` opens.
    fn subscribe<F, S>(
        &mut self,
        method: &'static str,
        reply_to: ReplyTo,
        handler: impl FnOnce(Call) -> F + Send + 'static,
    ) -> Result<(), ApiError>
    where
        F: Future<Output = Result<S, ApiError>> + Send,
        S: Stream<Item = Result<Answered, Status>> + Send + 'static,
    {
        if self.work.has_subscription(reply_to.id) {
            return Err(ApiError::Field("id", Problem::IdInUse));
        }
        let (call, place) = self.admit(CallKind::Stream)?;
        let calls = self.game.calls.clone();
        let opening = async move { calls.observe(method, Trace::start(None), call, handler).await };
        // Boxed, or every idle subscription would carry the space for opening it.
        let (messages, canceller) = abortable(opening.boxed().try_flatten_stream());
        let end = move || {
            drop(place);
            Ok(Answered::End(SubscriptionEnd {}))
        };
        let replies =
            messages.chain(stream::once(lazy(|_| end()))).map(move |it| reply_to.with(it));
        self.work.add_subscription(reply_to.id, replies.boxed(), canceller);
        Ok(())
    }

    /// The call of a request that has just arrived, and its place among the open calls.
    fn admit(&self, kind: CallKind) -> Result<(Call, OpenCall), ApiError> {
        let SessionShares { listener, connection } = &self.shares;
        let mut call = self.template.clone();
        call.source.arrived_at = self.game.calls.clock.now();
        let place = listener.open(kind, connection, call.source.address);
        Ok((call, place.map_err(ApiError::too_many_calls)?))
    }
}

/// Holds each event back until the moves that are in `queue` have been answered.
fn after_answers(
    events: EventStream,
    queue: RoomQueue,
) -> impl Stream<Item = Result<EventsResponse, Status>> {
    stream::unfold((events, queue), |(mut events, queue)| async {
        // Boxed, because it has space for a whole room.
        let message = Box::new(events.next().await?);
        if let Ok(EventsResponse { kind: Some(events_response::Kind::Event(_)) }) = *message {
            drop(queue.reach_front().await);
        }
        Some((*message, (events, queue)))
    })
}
