apiVersion: apps/v1
kind: Deployment
metadata:
  name: tohit
spec:
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # Service links would set TOHIT_PORT to the address of the Service named tohit.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: tohit
          image: tohit
          ports:
            - name: http
              containerPort: 8000
          env:
            - name: TOHIT_PACKS
              value: /packs
            - name: TOHIT_DRAIN_SECONDS
              value: "10"
          envFrom:
            # Any other TOHIT_* setting, such as TOHIT_API_KEYS.
            - secretRef:
                name: tohit
                optional: true
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 192Mi}
            limits: {memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: packs, mountPath: /packs, readOnly: true}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
        - name: packs
          configMap: {name: tohit-packs, optional: true}
