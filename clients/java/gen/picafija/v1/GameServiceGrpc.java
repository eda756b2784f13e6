package picafija.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Pica y Fija: two players each pick a secret of four different digits, and
 * take turns guessing each other's.
 * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
 * you mints a token if you send none. You may bring your own: 32 to 128 random
 * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
 * platform's accounts also takes their JWTs, and may take no guests.
 * A call that succeeds is on disk. A refusal changes nothing, and carries a
 * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
 * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
 * took effect: each RPC says what repeating it does.
 * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
 * I or L for 1.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class GameServiceGrpc {

  private GameServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "picafija.v1.GameService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<picafija.v1.CreateRoomRequest,
      picafija.v1.CreateRoomResponse> getCreateRoomMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "CreateRoom",
      requestType = picafija.v1.CreateRoomRequest.class,
      responseType = picafija.v1.CreateRoomResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.CreateRoomRequest,
      picafija.v1.CreateRoomResponse> getCreateRoomMethod() {
    io.grpc.MethodDescriptor<picafija.v1.CreateRoomRequest, picafija.v1.CreateRoomResponse> getCreateRoomMethod;
    if ((getCreateRoomMethod = GameServiceGrpc.getCreateRoomMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getCreateRoomMethod = GameServiceGrpc.getCreateRoomMethod) == null) {
          GameServiceGrpc.getCreateRoomMethod = getCreateRoomMethod =
              io.grpc.MethodDescriptor.<picafija.v1.CreateRoomRequest, picafija.v1.CreateRoomResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "CreateRoom"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.CreateRoomRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.CreateRoomResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("CreateRoom"))
              .build();
        }
      }
    }
    return getCreateRoomMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.JoinRoomRequest,
      picafija.v1.JoinRoomResponse> getJoinRoomMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "JoinRoom",
      requestType = picafija.v1.JoinRoomRequest.class,
      responseType = picafija.v1.JoinRoomResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.JoinRoomRequest,
      picafija.v1.JoinRoomResponse> getJoinRoomMethod() {
    io.grpc.MethodDescriptor<picafija.v1.JoinRoomRequest, picafija.v1.JoinRoomResponse> getJoinRoomMethod;
    if ((getJoinRoomMethod = GameServiceGrpc.getJoinRoomMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getJoinRoomMethod = GameServiceGrpc.getJoinRoomMethod) == null) {
          GameServiceGrpc.getJoinRoomMethod = getJoinRoomMethod =
              io.grpc.MethodDescriptor.<picafija.v1.JoinRoomRequest, picafija.v1.JoinRoomResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "JoinRoom"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.JoinRoomRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.JoinRoomResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("JoinRoom"))
              .build();
        }
      }
    }
    return getJoinRoomMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.SubmitSecretRequest,
      picafija.v1.SubmitSecretResponse> getSubmitSecretMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SubmitSecret",
      requestType = picafija.v1.SubmitSecretRequest.class,
      responseType = picafija.v1.SubmitSecretResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.SubmitSecretRequest,
      picafija.v1.SubmitSecretResponse> getSubmitSecretMethod() {
    io.grpc.MethodDescriptor<picafija.v1.SubmitSecretRequest, picafija.v1.SubmitSecretResponse> getSubmitSecretMethod;
    if ((getSubmitSecretMethod = GameServiceGrpc.getSubmitSecretMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getSubmitSecretMethod = GameServiceGrpc.getSubmitSecretMethod) == null) {
          GameServiceGrpc.getSubmitSecretMethod = getSubmitSecretMethod =
              io.grpc.MethodDescriptor.<picafija.v1.SubmitSecretRequest, picafija.v1.SubmitSecretResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SubmitSecret"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.SubmitSecretRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.SubmitSecretResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("SubmitSecret"))
              .build();
        }
      }
    }
    return getSubmitSecretMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.GuessRequest,
      picafija.v1.GuessResponse> getGuessMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Guess",
      requestType = picafija.v1.GuessRequest.class,
      responseType = picafija.v1.GuessResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.GuessRequest,
      picafija.v1.GuessResponse> getGuessMethod() {
    io.grpc.MethodDescriptor<picafija.v1.GuessRequest, picafija.v1.GuessResponse> getGuessMethod;
    if ((getGuessMethod = GameServiceGrpc.getGuessMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getGuessMethod = GameServiceGrpc.getGuessMethod) == null) {
          GameServiceGrpc.getGuessMethod = getGuessMethod =
              io.grpc.MethodDescriptor.<picafija.v1.GuessRequest, picafija.v1.GuessResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Guess"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.GuessRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.GuessResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("Guess"))
              .build();
        }
      }
    }
    return getGuessMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.EventsRequest,
      picafija.v1.EventsResponse> getEventsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Events",
      requestType = picafija.v1.EventsRequest.class,
      responseType = picafija.v1.EventsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
  public static io.grpc.MethodDescriptor<picafija.v1.EventsRequest,
      picafija.v1.EventsResponse> getEventsMethod() {
    io.grpc.MethodDescriptor<picafija.v1.EventsRequest, picafija.v1.EventsResponse> getEventsMethod;
    if ((getEventsMethod = GameServiceGrpc.getEventsMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getEventsMethod = GameServiceGrpc.getEventsMethod) == null) {
          GameServiceGrpc.getEventsMethod = getEventsMethod =
              io.grpc.MethodDescriptor.<picafija.v1.EventsRequest, picafija.v1.EventsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Events"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.EventsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.EventsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("Events"))
              .build();
        }
      }
    }
    return getEventsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.GetRoomRequest,
      picafija.v1.GetRoomResponse> getGetRoomMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetRoom",
      requestType = picafija.v1.GetRoomRequest.class,
      responseType = picafija.v1.GetRoomResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.GetRoomRequest,
      picafija.v1.GetRoomResponse> getGetRoomMethod() {
    io.grpc.MethodDescriptor<picafija.v1.GetRoomRequest, picafija.v1.GetRoomResponse> getGetRoomMethod;
    if ((getGetRoomMethod = GameServiceGrpc.getGetRoomMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getGetRoomMethod = GameServiceGrpc.getGetRoomMethod) == null) {
          GameServiceGrpc.getGetRoomMethod = getGetRoomMethod =
              io.grpc.MethodDescriptor.<picafija.v1.GetRoomRequest, picafija.v1.GetRoomResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetRoom"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.GetRoomRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.GetRoomResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("GetRoom"))
              .build();
        }
      }
    }
    return getGetRoomMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.ResignRequest,
      picafija.v1.ResignResponse> getResignMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Resign",
      requestType = picafija.v1.ResignRequest.class,
      responseType = picafija.v1.ResignResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.ResignRequest,
      picafija.v1.ResignResponse> getResignMethod() {
    io.grpc.MethodDescriptor<picafija.v1.ResignRequest, picafija.v1.ResignResponse> getResignMethod;
    if ((getResignMethod = GameServiceGrpc.getResignMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getResignMethod = GameServiceGrpc.getResignMethod) == null) {
          GameServiceGrpc.getResignMethod = getResignMethod =
              io.grpc.MethodDescriptor.<picafija.v1.ResignRequest, picafija.v1.ResignResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Resign"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ResignRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ResignResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("Resign"))
              .build();
        }
      }
    }
    return getResignMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.RematchRequest,
      picafija.v1.RematchResponse> getRematchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Rematch",
      requestType = picafija.v1.RematchRequest.class,
      responseType = picafija.v1.RematchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.RematchRequest,
      picafija.v1.RematchResponse> getRematchMethod() {
    io.grpc.MethodDescriptor<picafija.v1.RematchRequest, picafija.v1.RematchResponse> getRematchMethod;
    if ((getRematchMethod = GameServiceGrpc.getRematchMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getRematchMethod = GameServiceGrpc.getRematchMethod) == null) {
          GameServiceGrpc.getRematchMethod = getRematchMethod =
              io.grpc.MethodDescriptor.<picafija.v1.RematchRequest, picafija.v1.RematchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Rematch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.RematchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.RematchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("Rematch"))
              .build();
        }
      }
    }
    return getRematchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.FindMatchRequest,
      picafija.v1.FindMatchResponse> getFindMatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "FindMatch",
      requestType = picafija.v1.FindMatchRequest.class,
      responseType = picafija.v1.FindMatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.FindMatchRequest,
      picafija.v1.FindMatchResponse> getFindMatchMethod() {
    io.grpc.MethodDescriptor<picafija.v1.FindMatchRequest, picafija.v1.FindMatchResponse> getFindMatchMethod;
    if ((getFindMatchMethod = GameServiceGrpc.getFindMatchMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getFindMatchMethod = GameServiceGrpc.getFindMatchMethod) == null) {
          GameServiceGrpc.getFindMatchMethod = getFindMatchMethod =
              io.grpc.MethodDescriptor.<picafija.v1.FindMatchRequest, picafija.v1.FindMatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "FindMatch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.FindMatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.FindMatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("FindMatch"))
              .build();
        }
      }
    }
    return getFindMatchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.ReviewMatchRequest,
      picafija.v1.ReviewMatchResponse> getReviewMatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ReviewMatch",
      requestType = picafija.v1.ReviewMatchRequest.class,
      responseType = picafija.v1.ReviewMatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.ReviewMatchRequest,
      picafija.v1.ReviewMatchResponse> getReviewMatchMethod() {
    io.grpc.MethodDescriptor<picafija.v1.ReviewMatchRequest, picafija.v1.ReviewMatchResponse> getReviewMatchMethod;
    if ((getReviewMatchMethod = GameServiceGrpc.getReviewMatchMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getReviewMatchMethod = GameServiceGrpc.getReviewMatchMethod) == null) {
          GameServiceGrpc.getReviewMatchMethod = getReviewMatchMethod =
              io.grpc.MethodDescriptor.<picafija.v1.ReviewMatchRequest, picafija.v1.ReviewMatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ReviewMatch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ReviewMatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ReviewMatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("ReviewMatch"))
              .build();
        }
      }
    }
    return getReviewMatchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.ListMyRoomsRequest,
      picafija.v1.ListMyRoomsResponse> getListMyRoomsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListMyRooms",
      requestType = picafija.v1.ListMyRoomsRequest.class,
      responseType = picafija.v1.ListMyRoomsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.ListMyRoomsRequest,
      picafija.v1.ListMyRoomsResponse> getListMyRoomsMethod() {
    io.grpc.MethodDescriptor<picafija.v1.ListMyRoomsRequest, picafija.v1.ListMyRoomsResponse> getListMyRoomsMethod;
    if ((getListMyRoomsMethod = GameServiceGrpc.getListMyRoomsMethod) == null) {
      synchronized (GameServiceGrpc.class) {
        if ((getListMyRoomsMethod = GameServiceGrpc.getListMyRoomsMethod) == null) {
          GameServiceGrpc.getListMyRoomsMethod = getListMyRoomsMethod =
              io.grpc.MethodDescriptor.<picafija.v1.ListMyRoomsRequest, picafija.v1.ListMyRoomsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListMyRooms"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ListMyRoomsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ListMyRoomsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GameServiceMethodDescriptorSupplier("ListMyRooms"))
              .build();
        }
      }
    }
    return getListMyRoomsMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static GameServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GameServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GameServiceStub>() {
        @java.lang.Override
        public GameServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GameServiceStub(channel, callOptions);
        }
      };
    return GameServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static GameServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GameServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GameServiceBlockingV2Stub>() {
        @java.lang.Override
        public GameServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GameServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return GameServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static GameServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GameServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GameServiceBlockingStub>() {
        @java.lang.Override
        public GameServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GameServiceBlockingStub(channel, callOptions);
        }
      };
    return GameServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static GameServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GameServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GameServiceFutureStub>() {
        @java.lang.Override
        public GameServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GameServiceFutureStub(channel, callOptions);
        }
      };
    return GameServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Opens a room and seats the caller in seat one.
     * Repeating it makes another room.
     * </pre>
     */
    default void createRoom(picafija.v1.CreateRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.CreateRoomResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCreateRoomMethod(), responseObserver);
    }

    /**
     * <pre>
     * Takes the free seat. Repeating it with the same token returns the same seat.
     * Refusals: MATCH_OVER, ROOM_FULL.
     * </pre>
     */
    default void joinRoom(picafija.v1.JoinRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.JoinRoomResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getJoinRoomMethod(), responseObserver);
    }

    /**
     * <pre>
     * Sets the caller's secret. It can be replaced ten times, until the match
     * starts, which it does by itself when both secrets are in.
     * Repeating it with the same secret succeeds and adds no event.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, SECRET_LOCKED.
     * </pre>
     */
    default void submitSecret(picafija.v1.SubmitSecretRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.SubmitSecretResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSubmitSecretMethod(), responseObserver);
    }

    /**
     * <pre>
     * Guesses the opponent's secret. Repeating it with the same `turn` and
     * `guess` returns the first answer, even after the match has ended.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, MATCH_NOT_STARTED, NOT_YOUR_TURN,
     * WRONG_TURN_NUMBER.
     * </pre>
     */
    default void guess(picafija.v1.GuessRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.GuessResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGuessMethod(), responseObserver);
    }

    /**
     * <pre>
     * Follows a room. Needs no token: a caller with no seat is a spectator.
     * First comes a `snapshot`, or with `after_seq` a replay of the events after
     * that number. Then comes `presence`, and from there each event once and in
     * order, `presence` on each change, and a `heartbeat` after 15 s of silence.
     * The stream ends with OK when the match is over, but see `await_rematch`.
     * If it ends any other way, or is silent for longer than a heartbeat allows,
     * call again with the last `seq` that you saw. A slow reader delays nobody
     * and loses nothing.
     * Refusals: SEQ_AHEAD.
     * </pre>
     */
    default void events(picafija.v1.EventsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.EventsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getEventsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Reads a room. Needs no token.
     * </pre>
     */
    default void getRoom(picafija.v1.GetRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.GetRoomResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetRoomMethod(), responseObserver);
    }

    /**
     * <pre>
     * Gives up: the opponent wins, or before the start the match is aborted
     * (unless a platform made it). On an ended room it returns the room as it is.
     * Refusals: NOT_A_PLAYER.
     * </pre>
     */
    default void resign(picafija.v1.ResignRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ResignResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getResignMethod(), responseObserver);
    }

    /**
     * <pre>
     * Asks to play again: a new room with the same players and rules, and the
     * seats swapped. It starts when both have asked within five minutes of the
     * end. The computer accepts at once. Repeating it returns the same new room.
     * Refusals: NOT_A_PLAYER, MATCH_NOT_OVER, REMATCH_UNAVAILABLE.
     * </pre>
     */
    default void rematch(picafija.v1.RematchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.RematchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getRematchMethod(), responseObserver);
    }

    /**
     * <pre>
     * Quick match: joins whoever has waited longest under the same rules, or else
     * opens a listed room to wait in. A waiter counts for 30 s after their last
     * FindMatch or open Events stream. Repeating it with the same token returns
     * the same room, whatever the rules, until that match ends.
     * </pre>
     */
    default void findMatch(picafija.v1.FindMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.FindMatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getFindMatchMethod(), responseObserver);
    }

    /**
     * <pre>
     * Goes over each guess of an ended match. Needs no token.
     * Refusals: MATCH_NOT_OVER.
     * </pre>
     */
    default void reviewMatch(picafija.v1.ReviewMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ReviewMatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getReviewMatchMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists the rooms where the caller has a seat, newest first.
     * </pre>
     */
    default void listMyRooms(picafija.v1.ListMyRoomsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ListMyRoomsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListMyRoomsMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service GameService.
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public static abstract class GameServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return GameServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service GameService.
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public static final class GameServiceStub
      extends io.grpc.stub.AbstractAsyncStub<GameServiceStub> {
    private GameServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GameServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GameServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room and seats the caller in seat one.
     * Repeating it makes another room.
     * </pre>
     */
    public void createRoom(picafija.v1.CreateRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.CreateRoomResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCreateRoomMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Takes the free seat. Repeating it with the same token returns the same seat.
     * Refusals: MATCH_OVER, ROOM_FULL.
     * </pre>
     */
    public void joinRoom(picafija.v1.JoinRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.JoinRoomResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getJoinRoomMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Sets the caller's secret. It can be replaced ten times, until the match
     * starts, which it does by itself when both secrets are in.
     * Repeating it with the same secret succeeds and adds no event.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, SECRET_LOCKED.
     * </pre>
     */
    public void submitSecret(picafija.v1.SubmitSecretRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.SubmitSecretResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSubmitSecretMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Guesses the opponent's secret. Repeating it with the same `turn` and
     * `guess` returns the first answer, even after the match has ended.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, MATCH_NOT_STARTED, NOT_YOUR_TURN,
     * WRONG_TURN_NUMBER.
     * </pre>
     */
    public void guess(picafija.v1.GuessRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.GuessResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGuessMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Follows a room. Needs no token: a caller with no seat is a spectator.
     * First comes a `snapshot`, or with `after_seq` a replay of the events after
     * that number. Then comes `presence`, and from there each event once and in
     * order, `presence` on each change, and a `heartbeat` after 15 s of silence.
     * The stream ends with OK when the match is over, but see `await_rematch`.
     * If it ends any other way, or is silent for longer than a heartbeat allows,
     * call again with the last `seq` that you saw. A slow reader delays nobody
     * and loses nothing.
     * Refusals: SEQ_AHEAD.
     * </pre>
     */
    public void events(picafija.v1.EventsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.EventsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncServerStreamingCall(
          getChannel().newCall(getEventsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Reads a room. Needs no token.
     * </pre>
     */
    public void getRoom(picafija.v1.GetRoomRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.GetRoomResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetRoomMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Gives up: the opponent wins, or before the start the match is aborted
     * (unless a platform made it). On an ended room it returns the room as it is.
     * Refusals: NOT_A_PLAYER.
     * </pre>
     */
    public void resign(picafija.v1.ResignRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ResignResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getResignMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Asks to play again: a new room with the same players and rules, and the
     * seats swapped. It starts when both have asked within five minutes of the
     * end. The computer accepts at once. Repeating it returns the same new room.
     * Refusals: NOT_A_PLAYER, MATCH_NOT_OVER, REMATCH_UNAVAILABLE.
     * </pre>
     */
    public void rematch(picafija.v1.RematchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.RematchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getRematchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Quick match: joins whoever has waited longest under the same rules, or else
     * opens a listed room to wait in. A waiter counts for 30 s after their last
     * FindMatch or open Events stream. Repeating it with the same token returns
     * the same room, whatever the rules, until that match ends.
     * </pre>
     */
    public void findMatch(picafija.v1.FindMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.FindMatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getFindMatchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Goes over each guess of an ended match. Needs no token.
     * Refusals: MATCH_NOT_OVER.
     * </pre>
     */
    public void reviewMatch(picafija.v1.ReviewMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ReviewMatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getReviewMatchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists the rooms where the caller has a seat, newest first.
     * </pre>
     */
    public void listMyRooms(picafija.v1.ListMyRoomsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ListMyRoomsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListMyRoomsMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service GameService.
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public static final class GameServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<GameServiceBlockingV2Stub> {
    private GameServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GameServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GameServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room and seats the caller in seat one.
     * Repeating it makes another room.
     * </pre>
     */
    public picafija.v1.CreateRoomResponse createRoom(picafija.v1.CreateRoomRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCreateRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Takes the free seat. Repeating it with the same token returns the same seat.
     * Refusals: MATCH_OVER, ROOM_FULL.
     * </pre>
     */
    public picafija.v1.JoinRoomResponse joinRoom(picafija.v1.JoinRoomRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getJoinRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Sets the caller's secret. It can be replaced ten times, until the match
     * starts, which it does by itself when both secrets are in.
     * Repeating it with the same secret succeeds and adds no event.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, SECRET_LOCKED.
     * </pre>
     */
    public picafija.v1.SubmitSecretResponse submitSecret(picafija.v1.SubmitSecretRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSubmitSecretMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Guesses the opponent's secret. Repeating it with the same `turn` and
     * `guess` returns the first answer, even after the match has ended.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, MATCH_NOT_STARTED, NOT_YOUR_TURN,
     * WRONG_TURN_NUMBER.
     * </pre>
     */
    public picafija.v1.GuessResponse guess(picafija.v1.GuessRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGuessMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Follows a room. Needs no token: a caller with no seat is a spectator.
     * First comes a `snapshot`, or with `after_seq` a replay of the events after
     * that number. Then comes `presence`, and from there each event once and in
     * order, `presence` on each change, and a `heartbeat` after 15 s of silence.
     * The stream ends with OK when the match is over, but see `await_rematch`.
     * If it ends any other way, or is silent for longer than a heartbeat allows,
     * call again with the last `seq` that you saw. A slow reader delays nobody
     * and loses nothing.
     * Refusals: SEQ_AHEAD.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<?, picafija.v1.EventsResponse>
        events(picafija.v1.EventsRequest request) {
      return io.grpc.stub.ClientCalls.blockingV2ServerStreamingCall(
          getChannel(), getEventsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Reads a room. Needs no token.
     * </pre>
     */
    public picafija.v1.GetRoomResponse getRoom(picafija.v1.GetRoomRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives up: the opponent wins, or before the start the match is aborted
     * (unless a platform made it). On an ended room it returns the room as it is.
     * Refusals: NOT_A_PLAYER.
     * </pre>
     */
    public picafija.v1.ResignResponse resign(picafija.v1.ResignRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getResignMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Asks to play again: a new room with the same players and rules, and the
     * seats swapped. It starts when both have asked within five minutes of the
     * end. The computer accepts at once. Repeating it returns the same new room.
     * Refusals: NOT_A_PLAYER, MATCH_NOT_OVER, REMATCH_UNAVAILABLE.
     * </pre>
     */
    public picafija.v1.RematchResponse rematch(picafija.v1.RematchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getRematchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Quick match: joins whoever has waited longest under the same rules, or else
     * opens a listed room to wait in. A waiter counts for 30 s after their last
     * FindMatch or open Events stream. Repeating it with the same token returns
     * the same room, whatever the rules, until that match ends.
     * </pre>
     */
    public picafija.v1.FindMatchResponse findMatch(picafija.v1.FindMatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getFindMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Goes over each guess of an ended match. Needs no token.
     * Refusals: MATCH_NOT_OVER.
     * </pre>
     */
    public picafija.v1.ReviewMatchResponse reviewMatch(picafija.v1.ReviewMatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getReviewMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the rooms where the caller has a seat, newest first.
     * </pre>
     */
    public picafija.v1.ListMyRoomsResponse listMyRooms(picafija.v1.ListMyRoomsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListMyRoomsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service GameService.
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public static final class GameServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<GameServiceBlockingStub> {
    private GameServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GameServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GameServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room and seats the caller in seat one.
     * Repeating it makes another room.
     * </pre>
     */
    public picafija.v1.CreateRoomResponse createRoom(picafija.v1.CreateRoomRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCreateRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Takes the free seat. Repeating it with the same token returns the same seat.
     * Refusals: MATCH_OVER, ROOM_FULL.
     * </pre>
     */
    public picafija.v1.JoinRoomResponse joinRoom(picafija.v1.JoinRoomRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getJoinRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Sets the caller's secret. It can be replaced ten times, until the match
     * starts, which it does by itself when both secrets are in.
     * Repeating it with the same secret succeeds and adds no event.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, SECRET_LOCKED.
     * </pre>
     */
    public picafija.v1.SubmitSecretResponse submitSecret(picafija.v1.SubmitSecretRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSubmitSecretMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Guesses the opponent's secret. Repeating it with the same `turn` and
     * `guess` returns the first answer, even after the match has ended.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, MATCH_NOT_STARTED, NOT_YOUR_TURN,
     * WRONG_TURN_NUMBER.
     * </pre>
     */
    public picafija.v1.GuessResponse guess(picafija.v1.GuessRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGuessMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Follows a room. Needs no token: a caller with no seat is a spectator.
     * First comes a `snapshot`, or with `after_seq` a replay of the events after
     * that number. Then comes `presence`, and from there each event once and in
     * order, `presence` on each change, and a `heartbeat` after 15 s of silence.
     * The stream ends with OK when the match is over, but see `await_rematch`.
     * If it ends any other way, or is silent for longer than a heartbeat allows,
     * call again with the last `seq` that you saw. A slow reader delays nobody
     * and loses nothing.
     * Refusals: SEQ_AHEAD.
     * </pre>
     */
    public java.util.Iterator<picafija.v1.EventsResponse> events(
        picafija.v1.EventsRequest request) {
      return io.grpc.stub.ClientCalls.blockingServerStreamingCall(
          getChannel(), getEventsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Reads a room. Needs no token.
     * </pre>
     */
    public picafija.v1.GetRoomResponse getRoom(picafija.v1.GetRoomRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetRoomMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives up: the opponent wins, or before the start the match is aborted
     * (unless a platform made it). On an ended room it returns the room as it is.
     * Refusals: NOT_A_PLAYER.
     * </pre>
     */
    public picafija.v1.ResignResponse resign(picafija.v1.ResignRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getResignMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Asks to play again: a new room with the same players and rules, and the
     * seats swapped. It starts when both have asked within five minutes of the
     * end. The computer accepts at once. Repeating it returns the same new room.
     * Refusals: NOT_A_PLAYER, MATCH_NOT_OVER, REMATCH_UNAVAILABLE.
     * </pre>
     */
    public picafija.v1.RematchResponse rematch(picafija.v1.RematchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getRematchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Quick match: joins whoever has waited longest under the same rules, or else
     * opens a listed room to wait in. A waiter counts for 30 s after their last
     * FindMatch or open Events stream. Repeating it with the same token returns
     * the same room, whatever the rules, until that match ends.
     * </pre>
     */
    public picafija.v1.FindMatchResponse findMatch(picafija.v1.FindMatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getFindMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Goes over each guess of an ended match. Needs no token.
     * Refusals: MATCH_NOT_OVER.
     * </pre>
     */
    public picafija.v1.ReviewMatchResponse reviewMatch(picafija.v1.ReviewMatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getReviewMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the rooms where the caller has a seat, newest first.
     * </pre>
     */
    public picafija.v1.ListMyRoomsResponse listMyRooms(picafija.v1.ListMyRoomsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListMyRoomsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service GameService.
   * <pre>
   * Pica y Fija: two players each pick a secret of four different digits, and
   * take turns guessing each other's.
   * A player is whoever presents `authorization: Bearer TOKEN`. A call that seats
   * you mints a token if you send none. You may bring your own: 32 to 128 random
   * characters of A-Z, a-z, 0-9, `_` and `-`. A server that is set up for a
   * platform's accounts also takes their JWTs, and may take no guests.
   * A call that succeeds is on disk. A refusal changes nothing, and carries a
   * google.rpc.ErrorInfo whose `reason` is the thing to match on. Only after
   * UNAVAILABLE, a deadline or a lost connection is it unknown whether a call
   * took effect: each RPC says what repeating it does.
   * A `room_code` is read whatever its case, spaces or dashes, with O for 0 and
   * I or L for 1.
   * </pre>
   */
  public static final class GameServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<GameServiceFutureStub> {
    private GameServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GameServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GameServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room and seats the caller in seat one.
     * Repeating it makes another room.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.CreateRoomResponse> createRoom(
        picafija.v1.CreateRoomRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCreateRoomMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Takes the free seat. Repeating it with the same token returns the same seat.
     * Refusals: MATCH_OVER, ROOM_FULL.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.JoinRoomResponse> joinRoom(
        picafija.v1.JoinRoomRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getJoinRoomMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Sets the caller's secret. It can be replaced ten times, until the match
     * starts, which it does by itself when both secrets are in.
     * Repeating it with the same secret succeeds and adds no event.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, SECRET_LOCKED.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.SubmitSecretResponse> submitSecret(
        picafija.v1.SubmitSecretRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSubmitSecretMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Guesses the opponent's secret. Repeating it with the same `turn` and
     * `guess` returns the first answer, even after the match has ended.
     * Refusals: NOT_A_PLAYER, MATCH_OVER, MATCH_NOT_STARTED, NOT_YOUR_TURN,
     * WRONG_TURN_NUMBER.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.GuessResponse> guess(
        picafija.v1.GuessRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGuessMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Reads a room. Needs no token.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.GetRoomResponse> getRoom(
        picafija.v1.GetRoomRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetRoomMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Gives up: the opponent wins, or before the start the match is aborted
     * (unless a platform made it). On an ended room it returns the room as it is.
     * Refusals: NOT_A_PLAYER.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.ResignResponse> resign(
        picafija.v1.ResignRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getResignMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Asks to play again: a new room with the same players and rules, and the
     * seats swapped. It starts when both have asked within five minutes of the
     * end. The computer accepts at once. Repeating it returns the same new room.
     * Refusals: NOT_A_PLAYER, MATCH_NOT_OVER, REMATCH_UNAVAILABLE.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.RematchResponse> rematch(
        picafija.v1.RematchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getRematchMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Quick match: joins whoever has waited longest under the same rules, or else
     * opens a listed room to wait in. A waiter counts for 30 s after their last
     * FindMatch or open Events stream. Repeating it with the same token returns
     * the same room, whatever the rules, until that match ends.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.FindMatchResponse> findMatch(
        picafija.v1.FindMatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getFindMatchMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Goes over each guess of an ended match. Needs no token.
     * Refusals: MATCH_NOT_OVER.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.ReviewMatchResponse> reviewMatch(
        picafija.v1.ReviewMatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getReviewMatchMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists the rooms where the caller has a seat, newest first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.ListMyRoomsResponse> listMyRooms(
        picafija.v1.ListMyRoomsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListMyRoomsMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_CREATE_ROOM = 0;
  private static final int METHODID_JOIN_ROOM = 1;
  private static final int METHODID_SUBMIT_SECRET = 2;
  private static final int METHODID_GUESS = 3;
  private static final int METHODID_EVENTS = 4;
  private static final int METHODID_GET_ROOM = 5;
  private static final int METHODID_RESIGN = 6;
  private static final int METHODID_REMATCH = 7;
  private static final int METHODID_FIND_MATCH = 8;
  private static final int METHODID_REVIEW_MATCH = 9;
  private static final int METHODID_LIST_MY_ROOMS = 10;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_CREATE_ROOM:
          serviceImpl.createRoom((picafija.v1.CreateRoomRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.CreateRoomResponse>) responseObserver);
          break;
        case METHODID_JOIN_ROOM:
          serviceImpl.joinRoom((picafija.v1.JoinRoomRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.JoinRoomResponse>) responseObserver);
          break;
        case METHODID_SUBMIT_SECRET:
          serviceImpl.submitSecret((picafija.v1.SubmitSecretRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.SubmitSecretResponse>) responseObserver);
          break;
        case METHODID_GUESS:
          serviceImpl.guess((picafija.v1.GuessRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.GuessResponse>) responseObserver);
          break;
        case METHODID_EVENTS:
          serviceImpl.events((picafija.v1.EventsRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.EventsResponse>) responseObserver);
          break;
        case METHODID_GET_ROOM:
          serviceImpl.getRoom((picafija.v1.GetRoomRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.GetRoomResponse>) responseObserver);
          break;
        case METHODID_RESIGN:
          serviceImpl.resign((picafija.v1.ResignRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.ResignResponse>) responseObserver);
          break;
        case METHODID_REMATCH:
          serviceImpl.rematch((picafija.v1.RematchRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.RematchResponse>) responseObserver);
          break;
        case METHODID_FIND_MATCH:
          serviceImpl.findMatch((picafija.v1.FindMatchRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.FindMatchResponse>) responseObserver);
          break;
        case METHODID_REVIEW_MATCH:
          serviceImpl.reviewMatch((picafija.v1.ReviewMatchRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.ReviewMatchResponse>) responseObserver);
          break;
        case METHODID_LIST_MY_ROOMS:
          serviceImpl.listMyRooms((picafija.v1.ListMyRoomsRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.ListMyRoomsResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getCreateRoomMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.CreateRoomRequest,
              picafija.v1.CreateRoomResponse>(
                service, METHODID_CREATE_ROOM)))
        .addMethod(
          getJoinRoomMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.JoinRoomRequest,
              picafija.v1.JoinRoomResponse>(
                service, METHODID_JOIN_ROOM)))
        .addMethod(
          getSubmitSecretMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.SubmitSecretRequest,
              picafija.v1.SubmitSecretResponse>(
                service, METHODID_SUBMIT_SECRET)))
        .addMethod(
          getGuessMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.GuessRequest,
              picafija.v1.GuessResponse>(
                service, METHODID_GUESS)))
        .addMethod(
          getEventsMethod(),
          io.grpc.stub.ServerCalls.asyncServerStreamingCall(
            new MethodHandlers<
              picafija.v1.EventsRequest,
              picafija.v1.EventsResponse>(
                service, METHODID_EVENTS)))
        .addMethod(
          getGetRoomMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.GetRoomRequest,
              picafija.v1.GetRoomResponse>(
                service, METHODID_GET_ROOM)))
        .addMethod(
          getResignMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.ResignRequest,
              picafija.v1.ResignResponse>(
                service, METHODID_RESIGN)))
        .addMethod(
          getRematchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.RematchRequest,
              picafija.v1.RematchResponse>(
                service, METHODID_REMATCH)))
        .addMethod(
          getFindMatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.FindMatchRequest,
              picafija.v1.FindMatchResponse>(
                service, METHODID_FIND_MATCH)))
        .addMethod(
          getReviewMatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.ReviewMatchRequest,
              picafija.v1.ReviewMatchResponse>(
                service, METHODID_REVIEW_MATCH)))
        .addMethod(
          getListMyRoomsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.ListMyRoomsRequest,
              picafija.v1.ListMyRoomsResponse>(
                service, METHODID_LIST_MY_ROOMS)))
        .build();
  }

  private static abstract class GameServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    GameServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return picafija.v1.GameServiceProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("GameService");
    }
  }

  private static final class GameServiceFileDescriptorSupplier
      extends GameServiceBaseDescriptorSupplier {
    GameServiceFileDescriptorSupplier() {}
  }

  private static final class GameServiceMethodDescriptorSupplier
      extends GameServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    GameServiceMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (GameServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new GameServiceFileDescriptorSupplier())
              .addMethod(getCreateRoomMethod())
              .addMethod(getJoinRoomMethod())
              .addMethod(getSubmitSecretMethod())
              .addMethod(getGuessMethod())
              .addMethod(getEventsMethod())
              .addMethod(getGetRoomMethod())
              .addMethod(getResignMethod())
              .addMethod(getRematchMethod())
              .addMethod(getFindMatchMethod())
              .addMethod(getReviewMatchMethod())
              .addMethod(getListMyRoomsMethod())
              .build();
        }
      }
    }
    return result;
  }
}
