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
