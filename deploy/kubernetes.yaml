# Set the image, the store and the public URL below, and first create the secret:
#   kubectl create secret generic quire --from-literal=QUIRE_TOKEN=… --from-literal=QUIRE_SECRET=… \
#     --from-literal=AWS_ACCESS_KEY_ID=… --from-literal=AWS_SECRET_ACCESS_KEY=…
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quire
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: quire }
  template:
    metadata:
      labels: { app: quire }
    spec:
      # The service below would otherwise set QUIRE_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The preStop pause, then --drain-seconds, then some slack.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: quire
          image: registry.example.com/quire:0.1.0
          ports:
            - { name: http, containerPort: 4000 }
          envFrom:
            - secretRef: { name: quire }
          env:
            - { name: QUIRE_STORE, value: "s3://bucket/quire" }
            - { name: QUIRE_QUEUE, value: "redis://quire-redis:6379" }
            - { name: AWS_REGION, value: us-east-1 }
            - { name: QUIRE_PUBLIC_URL, value: "https://quire.example.com" }
            # The default follows the CPU limit, or else the cores, whatever the memory limit.
            - { name: QUIRE_WORKERS, value: "2" }
          resources:
            requests: { cpu: "2", memory: 3Gi }
            limits: { memory: 3Gi }
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          lifecycle:
            # Requests keep arriving until the endpoint's removal has spread.
            preStop:
              exec: { command: [sleep, "5"] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: quire
spec:
  selector: { app: quire }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: quire
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: quire }
---
# The replicas share jobs through this. It needs no volume, since they rebuild its data from the store.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quire-redis
spec:
  replicas: 1
  # Two at once would be two queues.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: quire-redis }
  template:
    metadata:
      labels: { app: quire-redis }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:7.2-alpine
          args: [--save, "", --maxmemory-policy, noeviction]
          ports:
            - { name: redis, containerPort: 6379 }
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 512Mi }
          readinessProbe:
            tcpSocket: { port: redis }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: quire-redis
spec:
  selector: { app: quire-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
# It has no password, so only the replicas may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: quire-redis
spec:
  podSelector:
    matchLabels: { app: quire-redis }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: quire }
