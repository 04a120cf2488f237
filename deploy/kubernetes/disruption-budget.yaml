apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tohit
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tohit
