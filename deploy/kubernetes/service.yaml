apiVersion: v1
kind: Service
metadata:
  name: tohit
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
