apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tohit
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: tohit
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # A pod has one worker, which can use one core.
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 600m}
