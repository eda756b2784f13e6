# Two nodes on a PostgreSQL of your own. See docs/deploying.md.

apiVersion: apps/v1
kind: Deployment
metadata:
  name: picafija
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app: picafija
  template:
    metadata:
      labels:
        app: picafija
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise add variables whose names begin with PICAFIJA_.
      enableServiceLinks: false
      # The shutdown's delay, and the 10 s in which the server then stops, with some to spare.
      terminationGracePeriodSeconds: 30
      containers:
        - name: picafija
          # Build deploy/Dockerfile, push it to your registry, and name it here.
          image: picafija:0.1.1
          env:
            - name: PICAFIJA_DATABASE
              valueFrom:
                secretKeyRef:
                  name: picafija
                  key: database
            - name: PICAFIJA_PUBLIC_URL
              value: https://play.example.com
            # The addresses of your ingress.
            - name: PICAFIJA_TRUSTED_PROXY
              value: 10.0.0.0/8
            - name: PICAFIJA_SHUTDOWN_DELAY
              value: 10s
            - name: PICAFIJA_LOG_FORMAT
              value: json
          ports:
            - name: game
              containerPort: 50051
          # This passes during an upgrade and while the database is away, which no restart would mend.
          livenessProbe:
            httpGet:
              path: /healthz
              port: game
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet:
              path: /readyz
              port: game
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
---
apiVersion: v1
kind: Service
metadata:
  name: picafija
spec:
  selector:
    app: picafija
  ports:
    - name: game
      port: 50051
      targetPort: game
      # gRPC needs HTTP/2 from the ingress, and the page and grpc-web take it too.
      appProtocol: kubernetes.io/h2c
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: picafija
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: picafija
