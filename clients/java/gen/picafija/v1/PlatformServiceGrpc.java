package picafija.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * For a game platform's backend: it makes matches between its own users, and
 * records their results.
 * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
 * no key set, the service is off. Errors are as in GameService.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class PlatformServiceGrpc {

  private PlatformServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "picafija.v1.PlatformService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<picafija.v1.CreateMatchRequest,
      picafija.v1.CreateMatchResponse> getCreateMatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "CreateMatch",
      requestType = picafija.v1.CreateMatchRequest.class,
      responseType = picafija.v1.CreateMatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.CreateMatchRequest,
      picafija.v1.CreateMatchResponse> getCreateMatchMethod() {
    io.grpc.MethodDescriptor<picafija.v1.CreateMatchRequest, picafija.v1.CreateMatchResponse> getCreateMatchMethod;
    if ((getCreateMatchMethod = PlatformServiceGrpc.getCreateMatchMethod) == null) {
      synchronized (PlatformServiceGrpc.class) {
        if ((getCreateMatchMethod = PlatformServiceGrpc.getCreateMatchMethod) == null) {
          PlatformServiceGrpc.getCreateMatchMethod = getCreateMatchMethod =
              io.grpc.MethodDescriptor.<picafija.v1.CreateMatchRequest, picafija.v1.CreateMatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "CreateMatch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.CreateMatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.CreateMatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new PlatformServiceMethodDescriptorSupplier("CreateMatch"))
              .build();
        }
      }
    }
    return getCreateMatchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.ResultsRequest,
      picafija.v1.ResultsResponse> getResultsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Results",
      requestType = picafija.v1.ResultsRequest.class,
      responseType = picafija.v1.ResultsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
  public static io.grpc.MethodDescriptor<picafija.v1.ResultsRequest,
      picafija.v1.ResultsResponse> getResultsMethod() {
    io.grpc.MethodDescriptor<picafija.v1.ResultsRequest, picafija.v1.ResultsResponse> getResultsMethod;
    if ((getResultsMethod = PlatformServiceGrpc.getResultsMethod) == null) {
      synchronized (PlatformServiceGrpc.class) {
        if ((getResultsMethod = PlatformServiceGrpc.getResultsMethod) == null) {
          PlatformServiceGrpc.getResultsMethod = getResultsMethod =
              io.grpc.MethodDescriptor.<picafija.v1.ResultsRequest, picafija.v1.ResultsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Results"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ResultsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ResultsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new PlatformServiceMethodDescriptorSupplier("Results"))
              .build();
        }
      }
    }
    return getResultsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.ListRoomsRequest,
      picafija.v1.ListRoomsResponse> getListRoomsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListRooms",
      requestType = picafija.v1.ListRoomsRequest.class,
      responseType = picafija.v1.ListRoomsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.ListRoomsRequest,
      picafija.v1.ListRoomsResponse> getListRoomsMethod() {
    io.grpc.MethodDescriptor<picafija.v1.ListRoomsRequest, picafija.v1.ListRoomsResponse> getListRoomsMethod;
    if ((getListRoomsMethod = PlatformServiceGrpc.getListRoomsMethod) == null) {
      synchronized (PlatformServiceGrpc.class) {
        if ((getListRoomsMethod = PlatformServiceGrpc.getListRoomsMethod) == null) {
          PlatformServiceGrpc.getListRoomsMethod = getListRoomsMethod =
              io.grpc.MethodDescriptor.<picafija.v1.ListRoomsRequest, picafija.v1.ListRoomsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListRooms"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ListRoomsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.ListRoomsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new PlatformServiceMethodDescriptorSupplier("ListRooms"))
              .build();
        }
      }
    }
    return getListRoomsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<picafija.v1.AbortMatchRequest,
      picafija.v1.AbortMatchResponse> getAbortMatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "AbortMatch",
      requestType = picafija.v1.AbortMatchRequest.class,
      responseType = picafija.v1.AbortMatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<picafija.v1.AbortMatchRequest,
      picafija.v1.AbortMatchResponse> getAbortMatchMethod() {
    io.grpc.MethodDescriptor<picafija.v1.AbortMatchRequest, picafija.v1.AbortMatchResponse> getAbortMatchMethod;
    if ((getAbortMatchMethod = PlatformServiceGrpc.getAbortMatchMethod) == null) {
      synchronized (PlatformServiceGrpc.class) {
        if ((getAbortMatchMethod = PlatformServiceGrpc.getAbortMatchMethod) == null) {
          PlatformServiceGrpc.getAbortMatchMethod = getAbortMatchMethod =
              io.grpc.MethodDescriptor.<picafija.v1.AbortMatchRequest, picafija.v1.AbortMatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "AbortMatch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.AbortMatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  picafija.v1.AbortMatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new PlatformServiceMethodDescriptorSupplier("AbortMatch"))
              .build();
        }
      }
    }
    return getAbortMatchMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static PlatformServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<PlatformServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<PlatformServiceStub>() {
        @java.lang.Override
        public PlatformServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new PlatformServiceStub(channel, callOptions);
        }
      };
    return PlatformServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static PlatformServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<PlatformServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<PlatformServiceBlockingV2Stub>() {
        @java.lang.Override
        public PlatformServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new PlatformServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return PlatformServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static PlatformServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<PlatformServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<PlatformServiceBlockingStub>() {
        @java.lang.Override
        public PlatformServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new PlatformServiceBlockingStub(channel, callOptions);
        }
      };
    return PlatformServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static PlatformServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<PlatformServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<PlatformServiceFutureStub>() {
        @java.lang.Override
        public PlatformServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new PlatformServiceFutureStub(channel, callOptions);
        }
      };
    return PlatformServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Opens a room with both players seated. Each plays with their seat's token,
     * or with a JWT whose `sub` is their id. The match has no rematch, and
     * resigning loses it even before the start.
     * Repeating it gives the same room with new tokens, and the earlier ones stay
     * valid. Refusals: EXTERNAL_ID_REUSED.
     * </pre>
     */
    default void createMatch(picafija.v1.CreateMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.CreateMatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCreateMatchMethod(), responseObserver);
    }

    /**
     * <pre>
     * Every match that has ended, however it was made, in a fixed order and with
     * none skipped. It then waits for more, with a `heartbeat` after 15 s of
     * silence. To record each result exactly once, store its `cursor` in the same
     * transaction, and resume from there. Refusals: CURSOR_EXPIRED.
     * </pre>
     */
    default void results(picafija.v1.ResultsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ResultsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getResultsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists rooms, newest first, as a spectator sees them.
     * </pre>
     */
    default void listRooms(picafija.v1.ListRoomsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ListRoomsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListRoomsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Ends any match with no winner. An ended room is returned as it is.
     * </pre>
     */
    default void abortMatch(picafija.v1.AbortMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.AbortMatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getAbortMatchMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service PlatformService.
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public static abstract class PlatformServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return PlatformServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service PlatformService.
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public static final class PlatformServiceStub
      extends io.grpc.stub.AbstractAsyncStub<PlatformServiceStub> {
    private PlatformServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected PlatformServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new PlatformServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room with both players seated. Each plays with their seat's token,
     * or with a JWT whose `sub` is their id. The match has no rematch, and
     * resigning loses it even before the start.
     * Repeating it gives the same room with new tokens, and the earlier ones stay
     * valid. Refusals: EXTERNAL_ID_REUSED.
     * </pre>
     */
    public void createMatch(picafija.v1.CreateMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.CreateMatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCreateMatchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Every match that has ended, however it was made, in a fixed order and with
     * none skipped. It then waits for more, with a `heartbeat` after 15 s of
     * silence. To record each result exactly once, store its `cursor` in the same
     * transaction, and resume from there. Refusals: CURSOR_EXPIRED.
     * </pre>
     */
    public void results(picafija.v1.ResultsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ResultsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncServerStreamingCall(
          getChannel().newCall(getResultsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists rooms, newest first, as a spectator sees them.
     * </pre>
     */
    public void listRooms(picafija.v1.ListRoomsRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.ListRoomsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListRoomsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Ends any match with no winner. An ended room is returned as it is.
     * </pre>
     */
    public void abortMatch(picafija.v1.AbortMatchRequest request,
        io.grpc.stub.StreamObserver<picafija.v1.AbortMatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getAbortMatchMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service PlatformService.
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public static final class PlatformServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<PlatformServiceBlockingV2Stub> {
    private PlatformServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected PlatformServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new PlatformServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room with both players seated. Each plays with their seat's token,
     * or with a JWT whose `sub` is their id. The match has no rematch, and
     * resigning loses it even before the start.
     * Repeating it gives the same room with new tokens, and the earlier ones stay
     * valid. Refusals: EXTERNAL_ID_REUSED.
     * </pre>
     */
    public picafija.v1.CreateMatchResponse createMatch(picafija.v1.CreateMatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCreateMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Every match that has ended, however it was made, in a fixed order and with
     * none skipped. It then waits for more, with a `heartbeat` after 15 s of
     * silence. To record each result exactly once, store its `cursor` in the same
     * transaction, and resume from there. Refusals: CURSOR_EXPIRED.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<?, picafija.v1.ResultsResponse>
        results(picafija.v1.ResultsRequest request) {
      return io.grpc.stub.ClientCalls.blockingV2ServerStreamingCall(
          getChannel(), getResultsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists rooms, newest first, as a spectator sees them.
     * </pre>
     */
    public picafija.v1.ListRoomsResponse listRooms(picafija.v1.ListRoomsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListRoomsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends any match with no winner. An ended room is returned as it is.
     * </pre>
     */
    public picafija.v1.AbortMatchResponse abortMatch(picafija.v1.AbortMatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getAbortMatchMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service PlatformService.
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public static final class PlatformServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<PlatformServiceBlockingStub> {
    private PlatformServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected PlatformServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new PlatformServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room with both players seated. Each plays with their seat's token,
     * or with a JWT whose `sub` is their id. The match has no rematch, and
     * resigning loses it even before the start.
     * Repeating it gives the same room with new tokens, and the earlier ones stay
     * valid. Refusals: EXTERNAL_ID_REUSED.
     * </pre>
     */
    public picafija.v1.CreateMatchResponse createMatch(picafija.v1.CreateMatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCreateMatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Every match that has ended, however it was made, in a fixed order and with
     * none skipped. It then waits for more, with a `heartbeat` after 15 s of
     * silence. To record each result exactly once, store its `cursor` in the same
     * transaction, and resume from there. Refusals: CURSOR_EXPIRED.
     * </pre>
     */
    public java.util.Iterator<picafija.v1.ResultsResponse> results(
        picafija.v1.ResultsRequest request) {
      return io.grpc.stub.ClientCalls.blockingServerStreamingCall(
          getChannel(), getResultsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists rooms, newest first, as a spectator sees them.
     * </pre>
     */
    public picafija.v1.ListRoomsResponse listRooms(picafija.v1.ListRoomsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListRoomsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends any match with no winner. An ended room is returned as it is.
     * </pre>
     */
    public picafija.v1.AbortMatchResponse abortMatch(picafija.v1.AbortMatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getAbortMatchMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service PlatformService.
   * <pre>
   * For a game platform's backend: it makes matches between its own users, and
   * records their results.
   * Call it with `authorization: Bearer KEY`, the server's --platform-key. With
   * no key set, the service is off. Errors are as in GameService.
   * </pre>
   */
  public static final class PlatformServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<PlatformServiceFutureStub> {
    private PlatformServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected PlatformServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new PlatformServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Opens a room with both players seated. Each plays with their seat's token,
     * or with a JWT whose `sub` is their id. The match has no rematch, and
     * resigning loses it even before the start.
     * Repeating it gives the same room with new tokens, and the earlier ones stay
     * valid. Refusals: EXTERNAL_ID_REUSED.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.CreateMatchResponse> createMatch(
        picafija.v1.CreateMatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCreateMatchMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists rooms, newest first, as a spectator sees them.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.ListRoomsResponse> listRooms(
        picafija.v1.ListRoomsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListRoomsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Ends any match with no winner. An ended room is returned as it is.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<picafija.v1.AbortMatchResponse> abortMatch(
        picafija.v1.AbortMatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getAbortMatchMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_CREATE_MATCH = 0;
  private static final int METHODID_RESULTS = 1;
  private static final int METHODID_LIST_ROOMS = 2;
  private static final int METHODID_ABORT_MATCH = 3;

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
        case METHODID_CREATE_MATCH:
          serviceImpl.createMatch((picafija.v1.CreateMatchRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.CreateMatchResponse>) responseObserver);
          break;
        case METHODID_RESULTS:
          serviceImpl.results((picafija.v1.ResultsRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.ResultsResponse>) responseObserver);
          break;
        case METHODID_LIST_ROOMS:
          serviceImpl.listRooms((picafija.v1.ListRoomsRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.ListRoomsResponse>) responseObserver);
          break;
        case METHODID_ABORT_MATCH:
          serviceImpl.abortMatch((picafija.v1.AbortMatchRequest) request,
              (io.grpc.stub.StreamObserver<picafija.v1.AbortMatchResponse>) responseObserver);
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
          getCreateMatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.CreateMatchRequest,
              picafija.v1.CreateMatchResponse>(
                service, METHODID_CREATE_MATCH)))
        .addMethod(
          getResultsMethod(),
          io.grpc.stub.ServerCalls.asyncServerStreamingCall(
            new MethodHandlers<
              picafija.v1.ResultsRequest,
              picafija.v1.ResultsResponse>(
                service, METHODID_RESULTS)))
        .addMethod(
          getListRoomsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.ListRoomsRequest,
              picafija.v1.ListRoomsResponse>(
                service, METHODID_LIST_ROOMS)))
        .addMethod(
          getAbortMatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              picafija.v1.AbortMatchRequest,
              picafija.v1.AbortMatchResponse>(
                service, METHODID_ABORT_MATCH)))
        .build();
  }

  private static abstract class PlatformServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    PlatformServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return picafija.v1.PlatformServiceProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("PlatformService");
    }
  }

  private static final class PlatformServiceFileDescriptorSupplier
      extends PlatformServiceBaseDescriptorSupplier {
    PlatformServiceFileDescriptorSupplier() {}
  }

  private static final class PlatformServiceMethodDescriptorSupplier
      extends PlatformServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    PlatformServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (PlatformServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new PlatformServiceFileDescriptorSupplier())
              .addMethod(getCreateMatchMethod())
              .addMethod(getResultsMethod())
              .addMethod(getListRoomsMethod())
              .addMethod(getAbortMatchMethod())
              .build();
        }
      }
    }
    return result;
  }
}
