apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tohit
spec:
  tls:
    - hosts: [tohit.example.org]
      secretName: tohit-tls
  rules:
    - host: tohit.example.org
      http:
        # Everything but /metrics.
        paths:
          - path: /v1
            pathType: Prefix
            backend: &tohit
              service: {name: tohit, port: {name: http}}
          - {path: /static, pathType: Prefix, backend: *tohit}
          - {path: /, pathType: Exact, backend: *tohit}
          - {path: /docs, pathType: Exact, backend: *tohit}
          - {path: /openapi.json, pathType: ImplementationSpecific, backend: *tohit}
          - {path: /healthz, pathType: Exact, backend: *tohit}
